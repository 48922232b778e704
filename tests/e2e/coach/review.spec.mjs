import path from "node:path";
import { pathToFileURL } from "node:url";
import { assert, dist, inBrowsers, inNode, PHONE } from "../harness/index.mjs";
import { openGame, pointsWith, STATUS } from "./steps.mjs";

/** Black lets White's three on the third row become five. The page reviews by the clock, so the
 * position before must be clearly good for Black, or the verdict depends on the machine's speed. */
const IGNORED_THREE = "h8 c3 d4 d3 h7 e3 a15 f3 g3 b3";
const CARD = ".coach-card[data-move='7']";

async function openReview(bench, options) {
  const tab = await openGame(bench, IGNORED_THREE, options);
  await tab.press("Review");
  await tab.sees(/\d key moment/);
  return tab;
}

inBrowsers("a review explains a loss and lets it be tried again", async (bench) => {
  const tab = await openReview(bench, { viewport: PHONE });
  await tab.sees(/Proven\s+Move 7 left White’s open three unanswered\. Playing [bf]3/, CARD);
  assert.doesNotMatch(await tab.text(".coach-card"), /Move (8|9|10)/);
  await tab.checkAccessibility();

  await tab.press("Show why", CARD);
  await tab.sees("An open three is three stones", CARD);
  await tab.until(async () => (await pointsWith(tab, /(White|Black) [123]/)).length, 3);

  await tab.press("Try again", CARD);
  await tab.sees("Black to play. Stop White from winning.", STATUS);
  assert.doesNotMatch(await tab.text(), /[bf]3/);
  assert.deepEqual(await pointsWith(tab, /better|White \d/), []);
  await tab.click("a3");
  await tab.sees("White now wins in 2 moves", STATUS);
  await tab.until(async () => (await pointsWith(tab, /White 3/)).length, 1);
  await tab.press("Try again");
  await tab.click("f3");
  await tab.sees("Solved!", STATUS);
  await tab.press("Back to review");
  await tab.sees("Move 7 left");
});

inBrowsers("the graph picks a position, by pointer and by key", async (bench) => {
  const tab = await openReview(bench);
  const box = await (await tab.page.$(".review-graph")).boundingBox();
  await tab.page.mouse.click(box.x + box.width * 0.8, box.y + 5);
  await tab.sees("After move 8 · Black’s chance of winning: 0%");
  assert.equal((await pointsWith(tab, /, (black|white)/)).length, 8);
  await tab.page.keyboard.press("ArrowLeft");
  await tab.sees("After move 7");
});

inBrowsers("a moment can be saved and shared as a puzzle", async (bench) => {
  const tab = await openReview(bench);
  await tab.press("Share", CARD);
  const link = await tab.page.$eval("dialog textarea", (box) => box.value);
  await tab.page.keyboard.press("Escape");
  await tab.press("Save", CARD);
  await tab.press("Puzzles", "#notices");
  await tab.press("From your games");
  await tab.press("Puzzle 1");
  await tab.sees("Stop White from winning", STATUS);

  const friend = await bench.open(link, { profile: await bench.newProfile() });
  await friend.sees("Stop White from winning", STATUS);
  await friend.click("b3");
  await friend.sees("Solved!", STATUS);
});

inBrowsers("a review can be cancelled and run again", async (bench) => {
  const tab = await openGame(bench, IGNORED_THREE);
  // Cancel is pressed as it appears, so the review cannot have finished first.
  await tab.page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const cancel = document.querySelector("progress + button");
      if (!cancel) return;
      watcher.disconnect();
      cancel.click();
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await tab.press("Review");
  await tab.sees("The review was stopped.");
  await tab.press("Review again");
  await tab.sees("Move 7 left");
});

inBrowsers("a review speaks Chinese", async (bench) => {
  const tab = await openReview(bench);
  await tab.settings({ lang: "zh-Hant" });
  await tab.sees("第 7 手沒有擋住白方的活三。", CARD);
});

inNode("core lists a review's moments in the order of play", async () => {
  const { init, Game, Engine } = await import(pathToFileURL(path.join(dist, "core.js")));
  await init();
  // White misses a five at move 10, and leaves a four unblocked at move 18.
  const [game] = Game.read("g8 h8 g9 i8 i9 j8 i7 k8 a1 o15 l8 o13 a2 m1 a3 k1 a4 o11 a5");
  const moments = await new Engine().review(game);
  const moves = moments.map(({ move }) => move);
  assert.ok(moves.length > 1 && moves.length <= 3, `${moves}`);
  assert.deepEqual(
    moves,
    moves.toSorted((a, b) => a - b),
  );
  const five = [{ x: 11, y: 7 }];
  const { proven, ...missed } = moments.find(({ move }) => move === 10);
  assert.deepEqual(missed, { move: 10, kind: "missed-win", better: five, line: five });
  assert.equal(typeof proven, "boolean");
});
