// npm run bench:records -- LIBRARY.lib: how fast records open and My games lists, in Chromium.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { launch } from "../lib/browsers.mjs";
import { build } from "../lib/build.mjs";
import { main, ToolError } from "../lib/process.mjs";
import { Rig } from "./rig.mjs";

/** @typedef {import("./rig.mjs").Page} Page */

const HEADER = 20;

/** A library with all its branches ten times over.
 * @param {Buffer} library */
function tenfold(library) {
  const start = library[HEADER] === 0 ? HEADER + 2 : HEADER;
  return Buffer.concat([library.subarray(0, start), ...Array(10).fill(library.subarray(start))]);
}

function fiveThousandGames() {
  const moves = Array.from({ length: 40 }, (_, move) => {
    const cell = (move * 97) % 225;
    return `;${"BW"[move % 2]}[${String.fromCharCode(97 + (cell % 15), 97 + Math.floor(cell / 15))}]`;
  });
  return Array.from({ length: 5000 }, (_, n) => `(;PB[Player ${n}]${moves.join("")})`).join("\n");
}

/** Runs in the page: from the next `event` to the frame that shows `selector`, with the longest
 * wait between two frames on the way.
 * @param {string} event
 * @param {string} selector
 * @returns {Promise<{ time: number, stall: number }>} */
function watch(event, selector) {
  return new Promise((resolve) => {
    const begin = () => {
      const start = performance.now();
      let [last, stall] = [start, 0];
      const frame = () => {
        const now = performance.now();
        [last, stall] = [now, Math.max(stall, now - last)];
        if (document.querySelector(selector)) resolve({ time: now - start, stall });
        else requestAnimationFrame(frame);
      };
      requestAnimationFrame(frame);
    };
    addEventListener(event, begin, { capture: true, once: true });
  });
}

/** @param {Page} page
 * @param {string} name */
async function menuItem(page, name) {
  await page.click(".menu-button");
  return page.locator(`dialog ::-p-text(${name})`).waitHandle();
}

/** @param {Page} page
 * @param {string} file
 * @param {string} selector */
async function openFile(page, file, selector) {
  await (await menuItem(page, "Open a record")).click();
  const input = await page.waitForSelector("input[type=file]");
  const [figures] = await Promise.all([
    page.evaluate(watch, "change", selector),
    input?.uploadFile(file),
  ]);
  return figures;
}

await main(async () => {
  const [library] = process.argv.slice(2);
  if (!library) throw new ToolError("Name a RenLib library to open.");
  await build();
  const folder = mkdtempSync(path.join(os.tmpdir(), "wuziqi-"));
  const [large, many] = [path.join(folder, "large.lib"), path.join(folder, "many.sgf")];
  writeFileSync(large, tenfold(readFileSync(library)));
  writeFileSync(many, fiveThousandGames());

  /** @type {Record<string, (page: Page) => Promise<{ time: number, stall: number }>>} */
  const measures = {
    "Opening the library": (page) => openFile(page, path.resolve(library), ".study .chip"),
    "Opening it ten times as large": (page) => openFile(page, large, ".study .chip"),
    "Listing My games, with 5,000": async (page) => {
      await openFile(page, many, ".game-list li");
      // The first listing waits for the games to be written.
      await (await menuItem(page, "My games")).click();
      await page.waitForSelector(".game-list .icon");
      await page.reload();
      await page.$eval("wuziqi-board", (board) => board.ready);
      const item = await menuItem(page, "My games");
      return (
        await Promise.all([page.evaluate(watch, "click", ".game-list .icon"), item.click()])
      )[0];
    },
  };
  const browser = await launch("chromium");
  console.log(`${await browser.version()}, load ${os.loadavg()[0]?.toFixed(1)}`);
  try {
    for (const [name, measure] of Object.entries(measures)) {
      const rig = await Rig.start(browser);
      const { time, stall } = await measure(await rig.open()).finally(() => rig.close());
      console.log(
        `${name.padEnd(32)}${time.toFixed(0).padStart(6)} ms, longest frame ${stall.toFixed(0)} ms`,
      );
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
});
