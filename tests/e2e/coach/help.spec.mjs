import { assert, inChromium } from "../harness/index.mjs";
import { doubleClick, openGame, pointsWith } from "./steps.mjs";

const WHITE_THREE = "h8 c3 d4 d3 h7 e3";

inChromium("a hint comes in three stages", async (bench) => {
  const tab = await openGame(bench, WHITE_THREE);
  await tab.press("Hint");
  await tab.status(/^Careful: White has a row/);
  assert.deepEqual(await pointsWith(tab, /Hint/), []);
  await tab.press("Hint");
  await tab.status(/c3, d3, e3: that is the row to block/);
  assert.deepEqual(await pointsWith(tab, /Hint/), ["c3", "d3", "e3"]);
  await tab.press("Hint");
  const [, move] = (await tab.status(/try [bf]3$/)).match(/try (\w+)/);
  assert.deepEqual(await pointsWith(tab, /Hint/), [move]);
});

inChromium("threats are read out, and marked only on request", async (bench) => {
  const tab = await openGame(bench, WHITE_THREE);
  assert.deepEqual(await pointsWith(tab, /open three/), []);
  await tab.page.keyboard.press("t");
  await tab.status("White’s open three: c3, d3, e3, next at b3 or f3.");
  await tab.settings({ marks: "on" });
  await tab.click("a15 f3");
  await tab.until(async () => `${await pointsWith(tab, /White’s open four/)}`, "b3,g3");
});

inChromium("a hint on an empty board says to start near the centre", async (bench) => {
  const tab = await bench.openSite();
  await tab.press("Hint");
  await tab.status(/^Start near the centre/);
  await tab.press("Hint");
  await tab.status(/try h8$/);
});

inChromium(
  "a warning holds a move back once, and a double click does not pass it",
  async (bench) => {
    const four = "h8 g8 i8 a1 j8 a15 k8";
    const tab = await openGame(bench, four);
    await tab.settings({ warnings: "on" });
    const warned = () => tab.status(/Black is one stone from winning, and c3 does not block/);
    await doubleClick(tab, await tab.point("c3"), warned);
    await tab.press("Hint");
    await tab.status(/^Careful: Black is one move from winning/);
    assert.equal(await tab.moves(), four);
    await tab.tap("c3");
    await tab.moveCount(8);
  },
);
