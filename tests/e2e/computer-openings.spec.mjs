// The computer's part in every opening rule, on the page.
import { assert, inChromium } from "./harness/index.mjs";

const OPENINGS = "swap2 swap swap-first pro long-pro rif yamaguchi soosyrv-8 taraguchi-10".split(
  " ",
);

/** Runs in the page, on the board's cells: the points nearest to the centre that have this label. */
function nearest(cells, pattern) {
  const distance = (index) => Math.hypot((index % 15) - 7, Math.floor(index / 15) - 7);
  return cells
    .map((cell, index) => ({ label: cell.ariaLabel, distance: distance(index) }))
    .filter(({ label }) => new RegExp(pattern).test(label))
    .sort((a, b) => a.distance - b.distance)
    .map(({ label }) => label.split(",")[0]);
}

/** Does what the status line asks of the player. */
async function takeStep(tab, task, you) {
  const points = (pattern) => tab.query("[role=gridcell]", null, nearest, pattern);
  if (/Take a colour/.test(task)) return tab.press(you === "first" ? "Take Black" : "Take White");
  if (/Say how many/.test(task)) return tab.press("2");
  if (/Pick the offered/.test(task)) return tab.click((await points(", Black A"))[0]);
  if (/outside/.test(task)) return tab.click((await points("^[a-d]\\d+, empty"))[0]);
  if (!/Offer fifth/.test(task)) return tab.click((await points("empty"))[0]);
  // No two of these are symmetric.
  const toGo = Number(/\((\d+) to go/.exec(task)[1]);
  return tab.click("a2 a3 a4 a5 a6 a7 b3 b4 b5 b6 b7 c4".split(" ")[toGo - 1]);
}

for (const you of ["first", "second"]) {
  inChromium(`the computer plays every opening when you sit ${you}`, async ({ openSite }) => {
    const tab = await openSite();
    const position = async () => `${await tab.text("#status")} ${await tab.moves()}`;
    for (const opening of OPENINGS) {
      await tab.newGame({ preset: "renju", level: 1, you, opening });
      for (;;) {
        const task = await tab.status(/^You \(|^Your move/);
        if (task.startsWith("Your move")) break;
        const before = await position();
        await takeStep(tab, task, you);
        await tab.until(position, (now) => now !== before);
      }
      assert.match(await tab.moves(), /\w/, opening);
    }
  });
}
