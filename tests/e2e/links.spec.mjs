// Sharing a game, and playing a distant friend.
import { readFileSync } from "node:fs";
import * as full from "../../pkg/full/wuziqi.js";
import { assert, inChromium, root } from "./harness/index.mjs";

/** Runs in the page: a headless browser has no share sheet or download shelf to look into. */
function catchOutput() {
  Object.defineProperty(navigator, "share", {
    configurable: true,
    value: async ({ url }) => {
      window.sent = url;
    },
  });
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    window.saved = blob;
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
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

/** Follows a link in a tab that is already on the site. */
async function follow(tab, hash) {
  await tab.page.bringToFront();
  await tab.page.evaluate((hash) => {
    location.hash = hash;
  }, hash);
  await tab.until(() => tab.page.evaluate(() => location.hash), "");
}

inChromium("Share gives a link and a picture of the game", async (bench) => {
  const tab = await bench.openSite({ before: catchOutput });
  await tab.newGame({
    opponent: "human",
    preset: "custom",
    width: 7,
    height: 6,
    k: 4,
    rule: "standard",
  });
  await tab.click("a1 g6 d3");
  const hash = await shared(tab);
  await tab.press("Save as PNG");
  await tab.until(() => tab.page.evaluate(() => window.saved?.type), "image/png");
  const picture = await tab.page.evaluate(async () => {
    const image = await createImageBitmap(window.saved);
    const ctx = new OffscreenCanvas(image.width, image.height).getContext("2d");
    ctx.drawImage(image, 0, 0);
    const red = (x, y) => ctx.getImageData(x, y, 1, 1).data[0];
    return { width: image.width, a1: red(160, 800), g6: red(960, 126) };
  });
  assert.ok(picture.width === 1080 && picture.a1 < 80 && picture.g6 > 220, JSON.stringify(picture));

  const reader = await bench.openSite({ hash, profile: await bench.newProfile() });
  assert.equal(await reader.moves(), "a1 g6 d3");
  await reader.sees("7×6 · Standard · 4 in a row");
});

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
  await follow(tab, hash.replace("g1", "g3"));
  await tab.sees("newer Wuziqi", ".notice");

  await follow(tab, hash);
  assert.equal(await tab.moves(), "h8 i9 j10");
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
});

inChromium("old and rewritten links are pointed out, among several games", async (bench) => {
  const options = { before: catchOutput };
  const ann = await bench.openSite(options);
  await ann.newGame({ opponent: "link" });
  await ann.click("h8");
  const first = await send(ann);
  await follow(ann, first);
  await ann.sees("the link that you sent", ".notice");

  const answer = async (point) => {
    const profile = await bench.newProfile();
    const friend = await bench.openSite({ ...options, hash: first, profile });
    await friend.click(point);
    return send(friend);
  };
  const [honest, rewritten] = [await answer("i9"), await answer("g7")];
  await follow(ann, honest);
  await ann.click("j8");
  await send(ann);
  await follow(ann, honest);
  await ann.sees("older than your saved game", ".notice");
  await follow(ann, rewritten);
  await ann.sees("move 2 is not the one in your saved game", "dialog");
  await ann.press("Keep my game");
  assert.equal(await ann.moves(), "h8 i9 j8");

  await ann.newGame({ preset: "renju" });
  await ann.menu("Games in progress");
  assert.match(await ann.text(".saved"), /your move[\s\S]*Renju[\s\S]*their move[\s\S]*3 moves/);
  await ann.checkAccessibility();
});

inChromium("with no share sheet, Send copies the link or else shows it", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame({ opponent: "link" });
  await tab.click("h8");
  await tab.page.evaluate(() => {
    Object.defineProperty(navigator, "share", { value: undefined });
    navigator.clipboard.writeText = async (text) => {
      if (window.copied) throw new DOMException("denied", "NotAllowedError");
      window.copied = text;
    };
  });
  await tab.press("Send");
  await tab.sees("Link copied", ".notice");
  await tab.press("Send again");
  await tab.sees("Copy this link", "dialog");
  const shown = await tab.page.$eval("textarea", (box) => box.value);
  assert.equal(shown, await tab.page.evaluate(() => window.copied));
});

inChromium("a rematch carries an unsent result, and outlasts an old link", async (bench) => {
  const ann = await bench.openSite({ before: catchOutput });
  await ann.newGame({ opponent: "link", preset: "tictactoe", you: "second" });
  await ann.status("Now send the link to your friend");
  const profile = await bench.newProfile();
  const bo = await bench.openSite({ hash: await send(ann), profile, before: catchOutput });
  let old;
  for (const [his, hers] of [
    ["a1", "a2"],
    ["b1", "b2"],
  ]) {
    await bo.status(/^Your move/);
    await bo.click(his);
    old = await send(bo);
    await follow(ann, old);
    await ann.status(/^Your move/);
    await ann.click(hers);
    await follow(bo, await send(ann));
  }
  await bo.status(/^Your move/);
  await bo.click("c1");
  await bo.status(/^You win/);
  await bo.press("Rematch");
  await bo.status("Now send the link to your friend");
  await follow(ann, await send(bo));
  await ann.sees("The last round: Your friend wins.", ".notice");
  assert.deepEqual([await score(ann), await score(bo)], ["0 1", "0 1"]);

  await ann.click("c3");
  await follow(ann, old);
  await ann.sees("older than your saved game", ".notice");
  await ann.reload();
  assert.equal(await ann.moves(), "c3");

  await follow(bo, await shared(ann));
  await bo.status(/^Your move/);
  assert.deepEqual([await bo.moves(), await score(bo)], ["c3", "0 1"]);
});

inChromium("a move made while the share sheet is open does not count as sent", async (bench) => {
  const tab = await bench.openSite();
  await tab.page.evaluate(() => {
    navigator.share = () => new Promise((resolve) => Object.assign(window, { finish: resolve }));
  });
  await tab.newGame({ opponent: "link" });
  await tab.click("h8");
  await tab.press("Send");
  await tab.until(() => tab.page.evaluate(() => Boolean(window.finish)));
  await tab.press("Undo");
  await tab.click("j10");
  await tab.page.evaluate(() => window.finish());
  await tab.reload();
  assert.equal(await tab.moves(), "j10");
  await tab.status("Now send the link to your friend");
});

inChromium("a friend's link with set-up stones or her own move is questioned", async (bench) => {
  const tab = await bench.openSite({ before: catchOutput });
  await tab.newGame({ opponent: "link" });
  await tab.click("h8");
  full.initSync({ module: readFileSync(`${root}/pkg/full/wuziqi_bg.wasm`) });
  const { series } = full.Game.fromLink((await send(tab)).slice(1)).takePurpose();
  const opponent = { kind: "link", you: "second", series, round: 1, shared: null };
  for (const [rest, reason] of [
    [";W[ig]AW[aa][ab]", "stones on the board that nobody played"],
    [";W[ig];B[aa];W[jg]", "a move for your side"],
  ]) {
    const [game] = full.Game.read(`(;GM[4]SZ[15]RU[freestyle];B[hh]${rest})`);
    game.seek(9);
    await follow(tab, `#${new full.Session(game, { opponent }).link()}`);
    await tab.sees(reason, "dialog");
    await tab.press("Keep my game");
    assert.equal(await tab.moves(), "h8");
  }
});
