// Sharing a game, and playing a distant friend.
import { assert, inChromium } from "./harness/index.mjs";

/** Runs in the page: a headless browser has no share sheet to look into. */
function catchOutput() {
  Object.defineProperty(navigator, "share", {
    configurable: true,
    value: async ({ url }) => {
      window.sent = url;
    },
  });
}

async function shared(tab) {
  await tab.menu("Share");
  const read = () => tab.query("textarea", null, (boxes) => boxes.map((box) => box.value));
  const [link] = await tab.until(read, (values) => values.length > 0);
  return new URL(link).hash;
}

async function send(tab) {
  await tab.page.evaluate(() => delete window.sent);
  await tab.press("Send");
  return new URL(await tab.until(() => tab.page.evaluate(() => window.sent))).hash;
}

/** The first seat's wins, then the second's. */
async function score(tab) {
  return (await tab.text(".player b")).replace("\n", " ");
}

/** A link leaves the address once it has been read. */
async function follow(tab, hash) {
  await tab.follow(hash);
  await tab.address("");
}

inChromium("no link destroys the game in progress, and a bad one opens nothing", async (bench) => {
  const tab = await bench.openSite();
  await tab.newGame({ opponent: "human" });
  await tab.click("h8 i9 j10");
  const hash = await shared(tab);
  await tab.press("Close");
  await tab.newGame();
  await tab.click("a1");

  const altered = hash.slice(0, 8) + (hash[8] === "A" ? "B" : "A") + hash.slice(9);
  for (const bad of [hash.slice(0, -1), hash.slice(0, 6), altered, "#%E0%A4%A"]) {
    await follow(tab, bad);
    await tab.sees("cut off or has been altered", ".notice");
    assert.equal(await tab.moves(), "a1");
    await tab.press("Close");
  }
  await follow(tab, hash.replace(/g\d/, "g3"));
  await tab.sees("newer Wuziqi", ".notice");

  await follow(tab, hash);
  await tab.until(() => tab.moves(), "h8 i9 j10");
  await tab.press("Back to it");
  await tab.reload();
  assert.equal(await tab.moves(), "a1");
});

inChromium("friends play a whole game by link, and then a rematch", async (bench) => {
  const ann = await bench.openSite({ before: catchOutput });
  await ann.press("New game");
  await ann.fill({ opponent: "link", preset: "mini" });
  await ann.sees("it rests on trust", "dialog");
  await ann.press("Start");
  await ann.click("b1");
  await ann.press("Undo");
  await ann.click("a1 e5");
  await ann.status(/not your turn/);
  const first = await send(ann);
  await ann.status("Waiting for your friend’s link");
  assert.equal(await ann.page.$eval("wuziqi-board", (board) => board.undo()), false);

  const profile = await bench.newProfile();
  const bo = await bench.openSite({ hash: first, profile, before: catchOutput });
  await bo.status("Your move, White");
  assert.equal(await bo.describe("a1"), "a1, black, last move");
  for (const [white, black] of [
    ["a2", "b1"],
    ["b2", "c1"],
    ["c2", "d1"],
    ["d2", "e1"],
  ]) {
    await bo.status("Your move, White");
    await bo.click(white);
    await follow(ann, await send(bo));
    await ann.status("Your move, Black");
    await ann.click(black);
    await follow(bo, await send(ann));
  }
  await ann.status("You win");
  await bo.status("Your friend wins");

  await bo.press("Rematch");
  await bo.status("Your move, Black");
  await bo.click("c3");
  await follow(ann, await send(bo));
  await ann.status("Your move, White");
  assert.deepEqual([await score(ann), await score(bo)], ["0 1", "0 1"]);
  await ann.menu("Games in progress");
  await ann.sees("your move", "dialog");
  await ann.checkAccessibility();
});
