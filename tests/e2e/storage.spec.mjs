import { readFileSync } from "node:fs";
import { assert, inChromium } from "./harness/index.mjs";

const frozen = JSON.parse(readFileSync(new URL("frozen/version-1.json", import.meta.url)));
const TWO = { opponent: "human" };
const stored = (tab) => tab.page.evaluate(() => ({ ...localStorage }));

/** Reloads with exactly this in storage. */
async function reloadWith(tab, entries) {
  await tab.page.evaluate((entries) => {
    localStorage.clear();
    sessionStorage.clear();
    Object.assign(localStorage, entries);
  }, entries);
  await tab.reload();
}

inChromium(
  "a new visit resumes the game, its redo history and the settings",
  async ({ openSite }) => {
    const first = await openSite();
    await first.newGame({ ...TWO, preset: "big" });
    await first.click("h8 t20 j10");
    await first.press("Undo");
    await first.settings({ look: "paper" });
    await first.page.close();

    const tab = await openSite();
    assert.equal(await tab.moves(), "h8 t20");
    await tab.status("X to move");
    await tab.press("Redo");
    assert.equal(await tab.moves(), "h8 t20 j10");
  },
);

inChromium("two tabs do not destroy each other's game", async ({ openSite }) => {
  const one = await openSite();
  await one.newGame(TWO);
  await one.click("h8");
  const two = await openSite();
  await two.click("a1 b2");
  await one.page.bringToFront();
  await one.reload();
  assert.equal(await one.moves(), "h8");
  await one.click("o15");
  await one.reload();
  assert.equal(await one.moves(), "h8 o15");
  await two.page.bringToFront();
  await two.reload();
  assert.equal(await two.moves(), "h8 a1 b2");

  await two.menu("Games in progress");
  await two.sees(/3 moves/, ".saved");
  await two.sees(/2 moves/, ".saved");
});

const BROKEN_STORAGE = {
  blocked() {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full() {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [name, fault] of Object.entries(BROKEN_STORAGE)) {
  inChromium(`with storage ${name}, the game goes on and says so`, async ({ openSite }) => {
    const tab = await openSite({ before: `(function ${fault})()` });
    await tab.newGame(TWO);
    await tab.click("h8 i9");
    assert.equal(await tab.moves(), "h8 i9");
    await tab.sees("This game is not being saved");
  });
}

inChromium("a damaged or newer save is set aside, not overwritten", async ({ openSite }) => {
  const tab = await openSite();
  const [key, text] = Object.entries(frozen.storage).find(([key]) => key.includes(":game:w"));
  const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
  for (const [badKey, bad, message] of [
    [key, text.slice(0, -9), "was damaged"],
    [key, changed({ game: JSON.parse(text).game.slice(0, -2) }), "was damaged"],
    [key, changed({ opponent: { kind: "computer", you: "first", level: 99 } }), "was damaged"],
    [key, changed({ version: 2 }), "newer Wuziqi"],
    ["wuziqi:settings", "null", "was damaged"],
    ["wuziqi:settings", '{"version":2}', "newer Wuziqi"],
  ]) {
    await reloadWith(tab, { [badKey]: bad });
    await tab.sees(message, ".notice");
    await tab.status("Your move");
    assert.ok(Object.values(await stored(tab)).includes(bad));
  }
});

inChromium("what version 1 stored and sent still opens", async (bench) => {
  const { openSite } = bench;
  const tab = await openSite();
  await reloadWith(tab, frozen.storage);
  assert.equal(await tab.moves(), "h8 i9");
  assert.equal(await tab.describe("8,8"), "8,8, black 1");
  await tab.sees("Hard\nComputer", ".players");
  assert.equal(await tab.text(".player b"), "2\n1");
  await tab.press("Redo");
  assert.equal(await tab.moves(), "h8 i9 j8 i8");
  await tab.press("New game");
  await tab.sees("Black may not make a double three");
  await tab.sees("With a friend: their move", "dialog");

  const friend = await openSite({ hash: frozen.friendAnswer });
  await friend.status("Your move, Black");
  assert.equal(await friend.moves(), "d4 e5");
  const reader = await openSite({ hash: frozen.sharedLink });
  assert.equal(await reader.moves(), "a1 g6");
  await reader.sees("7×6 · Standard · 4 in a row");

  bench.server.files["lesson.html"] =
    '<script type="module" src="wuziqi.js"></script><wuziqi-board save="lesson" moves="h8">';
  const lesson = await bench.open(`${bench.server.url}lesson.html`);
  await lesson.ready();
  assert.equal(await lesson.moves(), "h8 i9");
});
