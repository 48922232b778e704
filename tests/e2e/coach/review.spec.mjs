import path from "node:path";
import { pathToFileURL } from "node:url";
import { assert, dist, inBrowsers, inChromium, inNode, PHONE } from "../harness/index.mjs";
import { boxText, openGame, pointsWith, STATUS } from "./steps.mjs";

/** Black lets White's three on the third row become five, from a good position. */
const IGNORED_THREE = "h8 c3 d4 d3 h7 e3 a15 f3 g3 b3";
const CARD = ".coach-card[data-move='7']";

async function openReview(bench, options) {
  const tab = await openGame(bench, IGNORED_THREE, options);
  await tab.press("Review");
  await tab.sees(/\d key moment/);
  return tab;
}

inBrowsers("a review names a mistake, and explains it once it has been tried", async (bench) => {
  const tab = await openReview(bench, { viewport: { ...PHONE, hasTouch: false } });
  await tab.sees(/Missed three.+Black left White’s open three unanswered\./s, CARD);
  assert.doesNotMatch(await tab.text(CARD), /[bf]3|Show why/);
  assert.deepEqual(await pointsWith(tab, /better|White \d/), []);
  await tab.sees(/White wins.+Best move/s);
  await tab.checkAccessibility();

  await tab.press("Try again", CARD);
  await tab.address(/try=7/);
  await tab.reload();
  await tab.sees("Black to play. Stop White from winning.", STATUS);
  await tab.click("a3");
  await tab.sees("White now wins in 2 moves", STATUS);
  await tab.press("Try again");
  await tab.click("f3");
  await tab.sees("Solved!", STATUS);
  await tab.press("Show why");
  await tab.sees(/Playing [bf]3.+An open three is three stones/s, CARD);
  await tab.until(async () => (await pointsWith(tab, /(White|Black) [123]/)).length, 3);
});

inChromium("the graph picks a position, and a moment is saved and shared", async (bench) => {
  const tab = await openReview(bench);
  const box = await (await tab.page.$(".review-graph")).boundingBox();
  await tab.page.mouse.click(box.x + box.width * 0.8, box.y + 5);
  await tab.sees("After move 8 · Black’s chance of winning: 0%");
  assert.equal((await pointsWith(tab, /, (black|white)/)).length, 8);
  await tab.page.keyboard.press("ArrowLeft");
  await tab.sees("After move 7");
  await tab.press("Previous move");
  await tab.address(/move=6/);

  await tab.press("Share", CARD);
  const link = await boxText(tab);
  await tab.page.keyboard.press("Escape");
  await tab.press("Save", CARD);
  await tab.press("Learn", "#notices");
  await tab.press("From your games");
  await tab.press("Saved puzzle 1");
  await tab.sees("Stop White from winning", STATUS);
  const friend = await bench.open(link, { profile: await bench.newProfile() });
  await friend.sees("Stop White from winning", STATUS);
});

inChromium(
  "a loss says what was missed, and a mistake that recurs leads to puzzles",
  async (bench) => {
    const tab = await openReview(bench);
    const [, link] = (await tab.address(/link=/)).match(/link=([^&]+)/);
    await tab.goTo("review", { link, you: "black", move: 6 });
    await tab.sees("You left White’s open three unanswered.", CARD);
    await tab.sees(/\d key moment/);
    await tab.press("Play from here");
    await tab.fill({ level: 4 });
    await tab.press("Start");
    await tab.moveCount(6);
    await tab.click("a15");
    await tab.moveCount(8);
    await tab.click("o15");
    await tab.sees("You missed a three.");
    await tab.press("See it");
    await tab.sees("in 2 of your last 2 reviewed games");
    await tab.press("Practise");
    await tab.press("Practise: Missed three");
    await tab.sees("Stop an open three");
  },
);

inChromium(
  "a review whose engine cannot be fetched says so, and can be run again",
  async (bench) => {
    const server = await bench.serve({ blocked: /^worker-/ });
    const tab = await openGame(bench, IGNORED_THREE, { server });
    await tab.press("Review");
    await tab.sees(/The computer player could not/, ".review-row h2");
    server.blocked = undefined;
    await tab.press("Review again");
    await tab.sees("Missed three", CARD);
  },
);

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
  assert.deepEqual(missed, {
    move: 10,
    kind: "missed-win",
    better: five,
    line: five,
    winProven: true,
  });
  assert.equal(typeof proven, "boolean");
});
