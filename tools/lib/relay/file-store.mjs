// The messages of a relay on one machine: in memory, and in a file to which each write is added.
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { OVERHEAD_BYTES } from "./limits.mjs";
import { isOlder } from "./messages.mjs";

/** The file is written afresh once it has this many lines more than twice the messages. */
const SPARE_LINES = 1000;
/** A line that a crash has cut short lacks its full stop. */
const LINE = /^(\d+) (\S+) (\S+) \.$/;

/** @typedef {{ written: number, message: Buffer }} Kept */

const sizeOf = (/** @type {Buffer | undefined} */ message) =>
  message ? message.length + OVERHEAD_BYTES : 0;

/** @param {[string, Kept]} entry */
const lineOf = ([topic, { written, message }]) =>
  `${written} ${topic} ${message.toString("base64")} .\n`;

/** Until this, a power cut could bring back the file that was replaced. Windows has no such call.
 * @param {string} folder */
async function syncFolder(folder) {
  if (process.platform === "win32") return;
  const handle = await fs.promises.open(folder);
  await handle.sync().finally(() => handle.close());
}

export class FileStore {
  /** The one that was written longest ago first.
   * @type {Map<string, Kept>} */
  kept = new Map();
  bytes = 0;
  /** @type {[string, Kept][]} */
  unwritten = [];
  /** Settles once all that has been put so far is on the disk. */
  flushed = Promise.resolve();
  /** Open only while the file is known to end with a whole line.
   * @type {fs.promises.FileHandle | undefined} */
  handle;
  lines = 0;

  /** @param {string} file
   * @param {Pick<import("./limits.mjs").Limits, "keptBytes" | "keptMs">} limits */
  constructor(file, limits) {
    this.file = file;
    this.limits = limits;
  }

  async load() {
    fs.mkdirSync(path.dirname(this.file), { recursive: true });
    fs.accessSync(path.dirname(this.file), fs.constants.W_OK);
    if (!fs.existsSync(this.file)) return this;
    for await (const line of readline.createInterface(fs.createReadStream(this.file))) {
      const [, written, topic, text = ""] = LINE.exec(line) ?? [];
      const message = Buffer.from(text, "base64");
      if (topic) this.keep(topic, { written: Number(written), message });
      this.lines++;
    }
    // What is served from now on must be on the disk, and a cut line must not spoil the next.
    this.handle = await fs.promises.open(this.file, "a");
    await this.handle.appendFile("\n");
    await this.handle.datasync();
    return this;
  }

  /** @param {string} topic */
  async get(topic) {
    this.makeRoom();
    const message = this.kept.get(topic)?.message;
    if (message) await this.flushed;
    return message;
  }

  /** Resolves once the message is on the disk.
   * @param {string} topic
   * @param {Buffer} message
   * @param {number} room the most by which it may make the store grow
   * @returns {Promise<number | undefined>} its growth, unless it is too old or too large */
  async put(topic, message, room) {
    const before = this.kept.get(topic)?.message;
    const growth = Math.max(sizeOf(message) - sizeOf(before), 0);
    if (growth > room || (before && isOlder(message, before))) return undefined;
    // A copy, or it would hold on to all that was read from the socket with it.
    const kept = { written: Date.now(), message: Buffer.alloc(message.length, message) };
    this.keep(topic, kept);
    // All that arrives during one write goes into the next.
    if (this.unwritten.push([topic, kept]) === 1) {
      const write = () => this.write();
      this.flushed = this.flushed.then(write, write);
    }
    await this.flushed;
    return growth;
  }

  async close() {
    await this.flushed.catch(() => {});
    await this.handle?.close();
  }

  /** @param {string} topic
   * @param {Kept} kept */
  keep(topic, kept) {
    this.drop(topic);
    this.kept.set(topic, kept);
    this.bytes += sizeOf(kept.message);
    this.makeRoom();
  }

  /** @param {string} topic */
  drop(topic) {
    this.bytes -= sizeOf(this.kept.get(topic)?.message);
    this.kept.delete(topic);
  }

  makeRoom() {
    const { keptBytes, keptMs } = this.limits;
    for (const [topic, { written }] of this.kept) {
      if (this.bytes <= keptBytes && Date.now() - written < keptMs) return;
      this.drop(topic);
    }
  }

  async write() {
    const entries = this.unwritten.splice(0);
    const { handle } = this;
    this.handle = undefined;
    this.lines += entries.length;
    try {
      if (!handle || this.lines > 2 * this.kept.size + SPARE_LINES) return await this.rewrite();
      await handle.appendFile(entries.map(lineOf).join(""));
      await handle.datasync();
      this.handle = handle;
    } finally {
      if (this.handle !== handle) await handle?.close();
    }
  }

  async rewrite() {
    const entries = [...this.kept];
    const fresh = `${this.file}.new`;
    const handle = await fs.promises.open(fresh, "w", 0o600);
    try {
      for (let start = 0; start < entries.length; start += SPARE_LINES) {
        await handle.appendFile(
          entries
            .slice(start, start + SPARE_LINES)
            .map(lineOf)
            .join(""),
        );
      }
      await handle.datasync();
    } finally {
      await handle.close();
    }
    await fs.promises.rename(fresh, this.file);
    await syncFolder(path.dirname(this.file));
    this.lines = entries.length;
    this.handle = await fs.promises.open(this.file, "a");
  }
}
