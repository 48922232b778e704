// What New game can start, how a game ends, and what is kept of it on the ladder.
import { assert, inChromium, PHONE } from "../harness/index.mjs";
import { beatRandom, playOnToWin } from "./tour.mjs";

const TWO = { opponent: "human" };

inChromium("a win leads up the ladder, and one with help is marked", async ({ openSite }) => {
  const before = () => {
    window.vibrations = [];
    navigator.vibrate = (pattern) => window.vibrations.push(pattern);
  };
  const tab = await openSite({ viewport: PHONE, before });
  await beatRandom(tab);
  await tab.sees(/Beat Random in \d+ moves\./, ".verdict.won");
  assert.ok((await tab.page.evaluate(() => window.vibrations.at(-1))).length > 1);
  await tab.reload();
  await tab.press("Try Beginner");
  await tab.sees("Beginner", ".player");
  await tab.click("h8");
  await tab.moveCount(2);
  await tab.press("Resign");
  await tab.press("Resign", "dialog[open]");
  await tab.sees("The computer wins by resignation", ".verdict.lost");

  await beatRandom(tab, { preset: "standard" });
  await tab.press("Play again");
  await tab.press("Hint");
  await tab.press("Ladder");
  await tab.sees(/Beginner.*Up next.*Random.*Beaten in \d+ moves/s, ".rungs");
  await tab.sees("from 3 games without help", ".rating");
  await tab.sees(/Freestyle.*Beginner\s+0\s+0\s+1\s+0\s+Random\s+1\s+0\s+0\s+0/s, ".record");
  await tab.press("Back");
  await playOnToWin(tab);
  await tab.sees(/Beat Random in \d+ moves, with help\./, ".verdict");
});

inChromium("a game starts from a named opening or an even position", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame({ ...TWO, from: "D4" });
  assert.equal(await tab.moves(), "h8 h9 i9");
  await tab.sees("Opening: Kagetsu (D4)", ".verdict");
  assert.equal(await tab.text(".moves li"), "h8\nh9\ni9");

  await tab.press("New game");
  await tab.fill({ opening: "pro" });
  await tab.press("Start");
  await tab.sees("do not allow that start", "dialog [role=alert]");
  await tab.fill({ opening: "", from: "balanced", preset: "caro", overline: true });
  await tab.press("Start");
  await tab.sees("Caro with overlines", "header");
  assert.match(await tab.moves(), /^\w+ \w+/);
});

inChromium("a rule explains itself in one game only", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame({ ...TWO, preset: "renju" });
  await tab.click("f8 a1 i8 c1");
  await tab.sees("Black may not make two threes", ".detail");
  await tab.click("h7 e1 h9 g1");
  await tab.sees("A red cross is a forbidden point", ".detail");
  await tab.newGame();
  await tab.click("a1");
  await tab.status("White to move");
  assert.equal(await tab.text(".detail"), "");
});

inChromium("clocks last through a reload and a sleep, and warn when low", async ({ openSite }) => {
  // The page's date stands still until the test moves it, and no timer is told: that is a sleep.
  const before = () => {
    Date.now = () => 1_800_000_000_000 + Number(localStorage.elapsed ?? 0);
  };
  const tab = await openSite({ before });
  const sleepUntil = (seconds) =>
    tab.page.evaluate((ms) => localStorage.setItem("elapsed", ms), seconds * 1000);
  const clocks = (wanted) => tab.until(() => tab.text(".clock"), wanted);
  await tab.press("New game");
  await tab.fill({ ...TWO, clock: "increment", minutes: 0, increment: 2 });
  await tab.press("Start");
  await tab.sees("must be from 0.25 to 180 minutes", "dialog [role=alert]");
  await tab.fill({ minutes: 10 });
  await tab.press("Start");
  await clocks("10:00\n10:00");
  await tab.click("h8");
  await tab.moveCount(1);
  await sleepUntil(60);
  await tab.reload();
  await clocks(/^10:0[02]\n9:00$/);
  await sleepUntil(580);
  await tab.sees("0:20", ".clock.low");
  await tab.sees("Time is running out", ".players [role=alert]");
  await sleepUntil(601);
  await tab.status("Black wins on time");
});

inChromium("a Vietnamese visitor is offered Caro first", async (bench) => {
  const before = () => Object.defineProperty(navigator, "languages", { value: ["vi-VN", "en"] });
  const tab = await bench.openSite({ before });
  assert.equal(await tab.page.$eval("html", ({ lang }) => lang), "vi");
  await tab.sees("15×15 · C", "header");
  await tab.type("q");
  const first = await tab.page.waitForSelector("dialog [name=preset]");
  assert.deepEqual(await first.evaluate(({ value, checked }) => [value, checked]), ["caro", true]);
});
