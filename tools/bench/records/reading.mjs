// The time and memory of `Game.read` in Node, for large files and for those past a limit.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { library, renjuNet } from "../samples.mjs";

const MEGABYTE = 2 ** 20;

/** @param {string} text
 * @param {number} megabytes */
const repeated = (text, megabytes) => Buffer.alloc(megabytes * MEGABYTE, text);

/** @type {Record<string, () => Buffer>} */
const FILES = {
  "RenLib, 1.1 million nodes": () => library(1_100_000),
  "RenLib, 11 million nodes": () => library(11_000_000),
  "RenjuNet, 20,000 games": () => renjuNet(20_000),
  "RenjuNet, 200,000 games": () => renjuNet(200_000),
  "RenLib, 33 million nodes": () => Buffer.concat([library(0), repeated("x@", 64)]),
  "SGF of too many nodes": () =>
    Buffer.concat([Buffer.from("("), repeated(";B[hh]", 128)], 2 ** 27),
  "SGF of too many games": () => repeated("(;B[hh])", 128),
  "Short lines of moves": () => repeated("h8\r\n", 128),
  "Short lines of numbers": () => repeated("1,1\n", 128),
  "Short lines of words": () => repeated("a\n", 128),
  "One byte too many": () => Buffer.alloc(128 * MEGABYTE + 1),
};

/** Reads one file, and prints what that took. The memory is the whole process's, at its peak.
 * @param {string} file */
async function measure(file) {
  const { Game, init } = await import(new URL("../../../dist/core.js", import.meta.url).href);
  await init();
  const bytes = fs.readFileSync(file);
  const start = performance.now();
  let outcome;
  try {
    outcome = `${Game.read(bytes).length} opened`;
  } catch (error) {
    outcome = /** @type {{ code?: string }} */ (error).code;
    if (!outcome) throw error;
  }
  const seconds = ((performance.now() - start) / 1000).toFixed(2);
  const memory = Math.round(process.resourceUsage().maxRSS / 1024);
  const size = Math.round(bytes.length / MEGABYTE);
  console.log(
    `${size} MB`.padStart(7),
    `${seconds} s`.padStart(9),
    `${memory} MB`.padStart(9),
    outcome,
  );
}

function measureAll() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "wuziqi-"));
  const file = path.join(folder, "record");
  console.log("".padEnd(28), "File".padStart(7), "Time".padStart(9), "Memory".padStart(9));
  try {
    for (const [name, make] of Object.entries(FILES)) {
      fs.writeFileSync(file, make());
      const figures = execFileSync(process.execPath, [fileURLToPath(import.meta.url), file]);
      console.log(name.padEnd(28), `${figures}`.trimEnd());
    }
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

const [file] = process.argv.slice(2);
if (file) await measure(file);
else measureAll();
