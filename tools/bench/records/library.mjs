// Keeping, searching, backing up and exploring large collections, in headless Chromium. It makes
// the calls that the screens make, of the built site's store worker, on a profile on disk.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { launch } from "../../lib/browsers.mjs";
import { root } from "../../lib/process.mjs";
import { listen, sendFile } from "../../lib/server.mjs";
import { percentile } from "../rig.mjs";
import { library, renjuNet } from "../samples.mjs";
import { workerMemory } from "../worker.mjs";

/** @typedef {import("puppeteer-core").Page} Page */

const dist = path.join(root, "dist");
const { Game, init } = await import(new URL("../../../dist/core.js", import.meta.url).href);
const SAVE_OF = Symbol.for("wuziqi.save");
const ALL = { folder: "all" };
const PAGE_OF_ROWS = 50;

/** Runs in the page: starts the worker, and defines `ask` to call it.
 * @param {string} script
 * @param {string} wasm */
function startWorker(script, wasm) {
  const worker = new Worker(script, { type: "module" });
  worker.postMessage({ type: "setup", setup: new URL(wasm, location.href).href });
  let id = 0;
  /** @type {(method: string, args: unknown[]) => Promise<unknown>} */
  const ask = (method, args) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (data.type === "result") resolve(data.value);
        if (data.fault) reject(new Error(data.fault.message));
      };
      worker.postMessage({ type: "start", id: ++id, method, args });
    });
  Object.assign(globalThis, { ask });
}

/** One profile's library. */
class Library {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  async reload() {
    const named = (/** @type {string} */ start) =>
      `${fs.readdirSync(dist).find((name) => name.startsWith(start))}`;
    await this.page.reload();
    await this.page.evaluate(startWorker, named("store-worker-"), named("full-"));
  }

  /** @param {string} method
   * @param {unknown[]} args
   * @returns {Promise<any>} */
  ask(method, ...args) {
    return this.page.evaluate(`ask("${method}", ${JSON.stringify(args)})`);
  }

  /** @returns {Promise<any>} */
  openFile() {
    const file = 'document.querySelector("input").files[0]';
    return this.page.evaluate(
      `ask("readFiles", [[{ record: ${file}, options: {} }]]).then(([it]) => it)`,
    );
  }

  async printMemory() {
    const { total } = await workerMemory(this.page);
    print("The worker's memory", `${Math.round(total)} MB`);
  }
}

/** @param {string} name
 * @param {string} figure */
function print(name, figure) {
  console.log(`  ${name.padEnd(44)}${figure.padStart(10)}`);
}

/** @template T
 * @param {string} name
 * @param {() => Promise<T>} work */
async function timed(name, work) {
  const start = performance.now();
  const result = await work();
  print(name, `${((performance.now() - start) / 1000).toFixed(2)} s`);
  return result;
}

/** @param {string[]} positions
 * @param {(position: string) => Promise<unknown>} lookUp */
async function timeLookUps(positions, lookUp) {
  const times = [];
  for (const position of positions) {
    const start = performance.now();
    await lookUp(position);
    times.push(performance.now() - start);
  }
  print(`A look-up, median of ${times.length}`, `${percentile(times, 0.5).toFixed(1)} ms`);
  print("The slowest", `${percentile(times, 1).toFixed(1)} ms`);
}

/** The saves of every position on the main lines of a record's first games.
 * @param {Buffer} record */
function positionsOf(record) {
  const positions = [];
  for (const game of Game.read(record).slice(0, 5)) {
    const [line] = Game.read(game.write("moves"), { rule: "renju" });
    do positions.push(line[SAVE_OF]());
    while (line.undo());
  }
  return positions;
}

/** @param {Library} kept */
async function measureGames(kept) {
  await timed("Reading the file and storing its games", () => kept.openFile());
  await kept.printMemory();
  await kept.reload();
  const { total } = await timed("Opening My games after a reload", () =>
    kept.ask("list", ALL, 0, PAGE_OF_ROWS),
  );
  print("Games listed", `${total}`);
  for (const search of ["player 12", "player 123"]) {
    await timed(`Searching for “${search}”`, () =>
      kept.ask("list", { ...ALL, search }, 0, PAGE_OF_ROWS),
    );
  }
  await timed("Sorting by name", () => kept.ask("list", { ...ALL, sort: "name" }, 0, PAGE_OF_ROWS));
  await timed("Making a backup", () => kept.ask("backUp"));
  await timed("Indexing the positions", () => kept.ask("indexGames"));
  await timeLookUps(positionsOf(renjuNet(5)), (at) => kept.ask("lookUpInGames", null, at, {}));
  await kept.printMemory();
}

/** @param {Library} kept
 * @param {Buffer} record */
async function measureTree(kept, record) {
  const { shown } = await timed("Reading the file and storing it", () => kept.openFile());
  print("Nodes", `${shown[0].nodes}`);
  await kept.printMemory();
  await kept.reload();
  const key = "bench";
  await timed("Opening it after a reload", () => kept.ask("open", key, { id: shown[0].id }));
  await timed("Making the change for a comment", () =>
    kept.ask("edit", key, { kind: "comment", text: "Sharp" }),
  );
  await timed("Indexing the positions", () => kept.ask("indexBook", { key }));
  await timeLookUps(positionsOf(record), (at) => kept.ask("lookUpInBook", { key }, at));
  await kept.printMemory();
}

/** @param {string} name
 * @param {Buffer} record
 * @param {(kept: Library, record: Buffer) => Promise<void>} measure */
async function inFreshProfile(name, record, measure) {
  console.log(name);
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "wuziqi-"));
  const file = path.join(folder, "record");
  fs.writeFileSync(file, record);
  const server = await listen(({ url = "/" }, response) => {
    if (url !== "/") return sendFile(dist, url, response);
    return response.writeHead(200, { "Content-Type": "text/html" }).end('<input type="file">');
  });
  const browser = await launch("chromium");
  try {
    const kept = new Library(await browser.newPage());
    await kept.page.goto(server.url);
    await kept.reload();
    await (await kept.page.$("input"))?.uploadFile(file);
    await measure(kept, record);
  } finally {
    await browser.close();
    server.close();
    fs.rmSync(folder, { recursive: true });
  }
}

await init();
await inFreshProfile("10,000 games", renjuNet(10_000), measureGames);
await inFreshProfile("100,000 games", renjuNet(100_000), measureGames);
await inFreshProfile("A made-up library of 11 million nodes", library(11_000_000), measureTree);
for (const file of process.argv.slice(2)) {
  const bytes = fs.readFileSync(file);
  const record = file.endsWith(".gz") ? gunzipSync(bytes) : bytes;
  await inFreshProfile(path.basename(file), record, measureTree);
}
