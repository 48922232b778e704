// What the coach's specs have in common.
import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../harness/index.mjs";

export const STATUS = ".coach-status";

/** The collection's lines, as objects, from puzzle 1 on. */
export const collection = JSON.parse(
  readFileSync(path.join(root, "www/screens/puzzles/collection.json"), "utf8"),
).map((line) => {
  const [rule, theme, moves, , answer, position] = line.split(" ");
  return { rule, theme, moves: Number(moves), answer, position };
});

/** Opens the site with two players, who have made these moves. */
export async function openGame(bench, moves, options) {
  const tab = await bench.openSite(options);
  await tab.newGame({ opponent: "human" });
  await tab.click(moves);
  return tab;
}

/** The points of the visible board whose description fits. */
export function pointsWith(tab, pattern) {
  const read = (cells, source) =>
    cells
      .map((cell) => cell.ariaLabel)
      .filter((label) => new RegExp(source).test(label))
      .map((label) => label.split(",")[0]);
  return tab.query("[role=gridcell]", "html", read, pattern.source);
}

/** Presses Answer, and plays the stone numbered 1 until the line ends. */
export async function copyAnswer(tab) {
  await tab.press("Answer");
  for (let said = await tab.sees(/The answer/, STATUS); !/to its end/.test(said); ) {
    const [move] = await tab.until(
      () => pointsWith(tab, /(Black|White) 1\b/),
      ([first]) => first,
    );
    await tab.click(move);
    await tab.until(
      () => tab.describe(move),
      (label) => /, (black|white)/.test(label),
    );
    said = await tab.sees(/Good\.|to its end/, STATUS);
  }
}

/** A double click whose first half has had its `effect` before the second. The page's events are
 * stamped by a slowed clock meanwhile, so it is one however busy the machine is. */
export async function doubleClick(tab, [x, y], effect) {
  await tab.settle([x, y]);
  await tab.page.evaluate(() => {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    const start = performance.now();
    function get() {
      return start + (real.call(this) - start) / 1000;
    }
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get, configurable: true });
  });
  await tab.page.mouse.click(x, y);
  await effect();
  await tab.page.mouse.click(x, y);
  await tab.page.evaluate(() => delete MouseEvent.prototype.timeStamp);
  tab.lastTap = { x, y, time: Date.now() };
}

/** Opens an address of the Learn screen, such as "lesson=1". */
export function openPuzzles(bench, query = "", options = {}) {
  return bench.openSite({ hash: `#/puzzles${query && `?${query}`}`, ...options });
}

/** The text that the open dialog offers to copy. */
export function boxText(tab) {
  return tab.until(() => tab.query("textarea", null, ([box]) => box?.value));
}
