// What the coach's specs have in common.
import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../harness/index.mjs";

export const STATUS = ".coach-status";

/** The collection's lines, as objects, from puzzle 1 on. */
export const collection = JSON.parse(
  readFileSync(path.join(root, "www/features/puzzles/collection.json"), "utf8"),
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

/** Plays what the third stage of the hint names, until the puzzle is solved. */
export async function followHints(tab) {
  for (;;) {
    for (const stage of [/Press Hint again/, /Look along/, /try \w+/]) {
      await tab.press("Hint");
      await tab.sees(stage, STATUS);
    }
    await tab.click((await tab.text(STATUS)).match(/try (\w+)/)[1]);
    if (/Solved/.test(await tab.sees(/Solved|Win in/, STATUS))) return;
  }
}
