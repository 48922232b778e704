// A live game from its link to its rematch.
import { assert, inChromium, PHONE } from "../harness/index.mjs";
import { invite, linkShown, pair, play, relayHere } from "./steps.mjs";

const title = (tab, wanted) => tab.until(() => tab.page.title(), wanted);

/** Runs in the page. */
function countTones() {
  window.tones = 0;
  OscillatorNode.prototype.start = () => window.tones++;
  OscillatorNode.prototype.stop = () => {};
}

inChromium("one link gives a whole game, its offers, a rematch and a review", async (bench) => {
  const relay = await relayHere(bench);
  const ann = await bench.openSite({ before: countTones, offline: true });
  await ann.page.evaluate(() => navigator.serviceWorker.ready);
  const isLive = (name) => /^live-|^relay/.test(name);
  assert.deepEqual([bench.server.requests.filter(isLive), relay.connections], [[], 0]);

  const hash = await invite(ann);
  await ann.fill({ name: "<b>Ann</b>" });
  await ann.checkAccessibility();
  const bo = await bench.openSite({ hash, profile: await bench.newProfile(), viewport: PHONE });
  await bo.sees(/<b>Ann<\/b>\s+Connected/, ".player");
  await bo.press("Add your name");
  await bo.fill({ name: "Bo" });
  await bo.press("Done");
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
  await bo.press("Decline");
  await ann.sees("Bo has declined.", ".detail");
  await bo.press("Say");
  await bo.press("Good luck!");
  await ann.sees("Bo: Good luck!", ".detail");
  await bo.checkAccessibility();

  await play("a2 b1 b2 c1 c2 d1 d2 e1", bo, ann);
  await ann.status("You win");
  await bo.status("Your friend wins");
  await bo.press("Rematch");
  await ann.sees("Bo asks for a rematch", ".detail");
  await ann.press("Accept");
  await bo.status("Your move, Black");
  await play("c3 d4", bo, ann);
  for (const tab of [ann, bo]) {
    assert.deepEqual((await tab.text(".player b")).split("\n"), ["0", "1"]);
  }
  await bo.press("Resign");
  await bo.press("Resign", "dialog[open]");
  await ann.status("You win by resignation");
  await ann.press("Review");
  await ann.address(/review/);
  await bo.menu("My games");
  await bo.until(
    () => bo.text("#screen"),
    (text) => text.match(/<b>Ann<\/b>/g)?.length === 2,
  );
});

inChromium("a third visitor and a watching link follow the game and cannot move", async (bench) => {
  await relayHere(bench);
  const { ann, bo, hash } = await pair(bench, { preset: "gomoku", opening: "swap2" });
  await ann.click("h8 h9 i9");
  await bo.press("Take Black");
  await ann.menu("Share");
  const watching = await linkShown(ann);
  await ann.press("Close");
  await ann.press("Menu");
  await ann.sees("Analyse this game", "dialog button:disabled");
  await ann.press("Close");

  const third = await bench.openSite({ hash, profile: await bench.newProfile() });
  await third.sees("Both seats are taken", ".detail");
  const watcher = await bench.openSite({ hash: watching, profile: await bench.newProfile() });
  await watcher.sees("You are watching.", ".detail");
  for (const tab of [third, watcher]) await tab.click("a1");
  await ann.click("g7");
  for (const tab of [bo, third, watcher]) await tab.until(() => tab.moves(), "h8 h9 i9 g7");
});

inChromium("clocks that are hours apart end a game with one result", async (bench) => {
  await relayHere(bench);
  const before = () => {
    const { now } = Date;
    window.ahead = 5 * 3_600_000;
    Date.now = () => now() + window.ahead;
  };
  const choices = { clock: "increment", minutes: 10, increment: 0 };
  const { ann, bo } = await pair(bench, choices, { guest: { before } });
  await play("a1", ann, bo);
  for (const tab of [ann, bo]) await tab.sees(/^[5-9]:\d\d$/, ".player[aria-current] .clock");
  // The tab sleeps through its time.
  await bo.page.evaluate(() => {
    window.ahead += 600_000;
  });
  await bo.status("Your friend wins on time");
  await ann.status("You win on time");
});
