import { assert, inBrowsers } from "../harness/index.mjs";
import { openGame, pointsWith } from "./steps.mjs";

const WHITE_THREE = "h8 c3 d4 d3 h7 e3";

inBrowsers("a hint comes in three stages", async (bench) => {
  const tab = await openGame(bench, WHITE_THREE);
  for (const stage of [/^Careful: White has a row/, /from a3 to o3/]) {
    await tab.press("Hint");
    await tab.status(stage);
    assert.deepEqual(await pointsWith(tab, /Hint/), []);
  }
  await tab.press("Hint");
  const [, move] = (await tab.status(/try [bf]3$/)).match(/try (\w+)/);
  assert.deepEqual(await pointsWith(tab, /Hint/), [move]);
});

inBrowsers("threats are read out, and marked only on request", async (bench) => {
  const tab = await openGame(bench, WHITE_THREE);
  assert.deepEqual(await pointsWith(tab, /open three/), []);
  await tab.page.keyboard.press("t");
  await tab.status("White’s open three: c3, d3, e3, next at b3 or f3.");
  await tab.settings({ marks: "on" });
  await tab.click("a15 f3");
  await tab.until(async () => `${await pointsWith(tab, /White’s open four/)}`, "b3,g3");
});

inBrowsers("a warning holds a losing move back once", async (bench) => {
  const tab = await openGame(bench, WHITE_THREE);
  await tab.settings({ warnings: "on" });
  await tab.click("a15");
  await tab.status(/after a15, White wins in 2 moves/);
  assert.equal(await tab.moves(), WHITE_THREE);
  await tab.click("a15");
  await tab.moveCount(7);
  await tab.click("f3");
  await tab.moveCount(8);
});

inBrowsers("a third loss in a row brings the offer of an easier level", async (bench) => {
  const before = () => localStorage.setItem("wuziqi:streak", '{"version":1,"level":4,"run":-2}');
  const tab = await bench.openSite({ before });
  await tab.newGame({ level: 4 });
  const edge = [..."acegikmo"].flatMap((column) => [`${column}1`, `${column}15`]);
  while ((await tab.status(/Your move|wins/)) === "Your move") {
    const moves = (await tab.moves()).split(" ").filter(Boolean);
    await tab.click(edge.find((point) => !moves.includes(point)));
    await tab.moveCount(moves.length + 2);
  }
  await tab.press("Play Medium");
  await tab.sees("Computer · Medium");
});
