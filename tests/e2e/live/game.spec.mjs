// A live game from its link to its rematch.
import { assert, inBrowsers, inChromium, PHONE } from "../harness/index.mjs";
import { invite, linkShown, pair, play, relayHere } from "./steps.mjs";

const title = (tab, wanted) => tab.until(() => tab.page.title(), wanted);

/** Runs in the page. */
function countTones() {
  window.tones = 0;
  OscillatorNode.prototype.start = () => window.tones++;
  OscillatorNode.prototype.stop = () => {};
}

inBrowsers("one link gives a whole game, its offers and a rematch", async (bench) => {
  const relay = await relayHere(bench);
  const ann = await bench.openSite({ before: countTones });
  assert.equal(relay.connections, 0);

  const hash = await invite(ann);
  await ann.fill({ name: "<b>Ann</b>" });
  await ann.checkAccessibility();
  const bo = await bench.openSite({ hash, profile: await bench.newProfile(), viewport: PHONE });
  await bo.sees(/<b>Ann<\/b>\s+Connected/, ".player");
  await bo.press("Add your name");
  await bo.fill({ name: "Bo" });
  await bo.press("Done");
  await bo.sees("You (Bo)", ".player");
  await ann.sees(/Bo\s+Connected/, ".player");

  await play("a1", ann, bo);
  await title(bo, /^● Your move/);
  await title(ann, /^Wuziqi/);
  const tones = await ann.page.evaluate(() => window.tones);
  await play("e5", bo, ann);
  assert.ok((await ann.page.evaluate(() => window.tones)) > tones);
  assert.deepEqual(await bo.buttons(".tools"), ["Take back", "Draw", "Say", "New game", "Resign"]);

  await bo.press("Take back");
  await ann.status("Bo asks to take back a move");
  await ann.press("Accept");
  await bo.moveCount(1);
  await ann.press("Draw");
  await bo.status(/offers a draw/);
  await ann.press("Withdraw");
  await bo.status(/^Your move/);
  await ann.press("Draw");
  await bo.press("Decline");
  await ann.sees("Bo has declined.", ".detail");
  await bo.press("Say");
  await bo.press("Good luck!");
  await ann.sees("Bo: Good luck!", ".detail");
  await bo.checkAccessibility();

  await play("a2 b1 b2 c1 c2 d1 d2 e1", bo, ann);
  await ann.status("You win");
  await bo.status("<b>Ann</b> wins");
  await bo.press("Rematch");
  await ann.sees("Bo asks for a rematch", ".detail");
  await ann.press("Accept");
  await bo.status("Your move, Black");
  await play("c3 d4", bo, ann);
  for (const tab of [ann, bo]) {
    assert.deepEqual((await tab.text(".player b")).split("\n"), ["0", "1"]);
  }
  await bo.menu("My games");
  await bo.sees("<b>Ann</b>", "#screen");
});

inChromium("a third visitor and a watching link follow the game and cannot move", async (bench) => {
  await relayHere(bench);
  const { ann, bo, hash } = await pair(bench, { preset: "gomoku", opening: "swap2" });
  await ann.click("h8 h9 i9");
  await bo.press("Take Black");
  await ann.menu("Share");
  const watching = await linkShown(ann);
  await ann.press("Close");

  const third = await bench.openSite({ hash, profile: await bench.newProfile() });
  await third.sees("Both seats are taken", ".detail");
  const watcher = await bench.openSite({ hash: watching, profile: await bench.newProfile() });
  await watcher.sees("You are watching.", ".detail");
  for (const tab of [third, watcher]) await tab.click("a1");
  await ann.click("g7");
  for (const tab of [bo, third, watcher]) await tab.until(() => tab.moves(), "h8 h9 i9 g7");
});

inChromium("a timed game that has left the board warns, calls, and ends once", async (bench) => {
  await relayHere(bench);
  const { ann, bo } = await pair(bench, { clock: "increment", minutes: 10, increment: 0 });
  await play("a1", ann, bo);
  await ann.newGame({ opponent: "human" });
  await ann.sees("the clock is still running", ".notice");
  await ann.reload();
  await ann.sees("the clock is still running", ".notice");
  await bo.click("a2");
  await title(ann, /^● Your move/);
  await ann.press("Go to the game");
  await ann.moveCount(2);
  await ann.skip(600_000);
  await ann.status("Your friend wins on time");
  await bo.status("You win on time");
});
