import { assert, inBrowsers } from "../harness/index.mjs";
import { at, back, chips, exported, giveFile, pasteRecord } from "./steps.mjs";

inBrowsers("a dropped GBK file opens, with its text", async ({ openSite }) => {
  const tab = await openSite();
  await giveFile(tab, "drop", () => [
    "(;CA[UTF-8]PB[",
    new Uint8Array([0xbb, 0xee, 0xc8, 0xfd]),
    "];B[hh];W[ig])",
  ]);
  await at(tab, "Move 2, i9");
  await tab.sees("活三 – ?", ".study h2");
  await back(tab);
  await tab.sees("Choose a file");
  await tab.checkAccessibility();
  await giveFile(tab, "paste", () => ["h8 i9 j10"]);
  await at(tab, "Move 3, j10");
});

inBrowsers("what was assumed is said and can be changed", async ({ openSite }) => {
  const tab = await openSite();
  await pasteRecord(tab, "g8 a1 i8 c1 h7 e1 h9 g1 h8 a3");
  await at(tab, "Move 10, a3");
  await tab.sees("No size or rule is stated");
  await tab.page.select(".assumed [name=rule]", "renju");
  await at(tab, "White wins: Black made a foul");
  await tab.sees("Move 10, a3, comes after the end of the game", ".problem");
  await tab.page.select(".assumed [name=size]", "19×19");
  await tab.sees("Renju 19×19", ".study-title");
  await tab.checkAccessibility();
  await tab.menu("My games");
  await tab.sees("Renju 19×19", ".game-list");
  await tab.sees(/^1 game$/, "[role=status].note");
});

inBrowsers("a record that cannot be opened says why", async ({ openSite }) => {
  const tab = await openSite();
  await pasteRecord(tab, "<h1>Dear Ann</h1>");
  await tab.sees("It starts “<h1>Dear Ann</h1>”", ".problem");
  await giveFile(tab, "button", () => [new Uint8Array((32 << 20) + 1)]);
  await tab.sees("larger than 32 MB", ".problem");
  await giveFile(tab, "button", () => ["(;SZ[52])"]);
  await tab.sees("52x52", ".problem");
});

inBrowsers(
  "a file of many games is a list to pick from, and Swap2 is kept",
  async ({ openSite }) => {
    const tab = await openSite();
    const game = (first, moves) =>
      `[Black "${first}"]\n[White "Cy"]\n[Result "1-0"]\n[GameType "61,15"]\n${moves}\n`;
    await pasteRecord(tab, game("Ann", "1. h8 i9 2. j8 black 3. a1 1-0") + game("Bo", "1. h8 h8"));
    await tab.sees("opens in part", ".game-list li:last-child");
    await tab.checkAccessibility();
    await tab.press("Cy – Ann");
    await tab.sees("Swap2 · White won", ".study-title");
    assert.equal(await chips(tab), "Start | 1 h8 | 2 i9 | 3 j8 | takes Black | 4 a1");
    await tab.press("3 j8");
    await tab.press("Add two");
    await tab.until(() => chips(tab), /adds two, has variations$/);
    assert.match(await exported(tab, "sgf"), /WZO\[swap2].*WZC\[black].*WZC\[add-two]/s);
    await back(tab);
    await tab.press("Bo – Cy");
    await tab.sees("Move 2, h8, is on a point that is taken", ".problem");
  },
);

inBrowsers("a large library opens and is browsed by its marks", async ({ openSite }) => {
  const tab = await openSite();
  // Every game of two moves and a third at o1: 150,000 nodes.
  await giveFile(tab, "drop", () => {
    const points = Array.from({ length: 224 }, (_, i) => 16 * Math.floor(i / 15) + (i % 15) + 1);
    const branches = (some, below) =>
      some.flatMap((point, i) => [point, i < some.length - 1 ? 0x80 : 0, ...below(point)]);
    const replies = (first) =>
      branches(
        points.filter((point) => point !== first),
        () => [0, 0, 0xef, 0x40],
      );
    return [
      new Uint8Array([255, 82, 101, 110, 76, 105, 98, ...Array(13).fill(255)]),
      new Uint8Array(branches(points, replies)),
    ];
  });
  await at(tab, "Move 4, o1");
  await tab.press("First move");
  await tab.until(() => tab.describe("a15"), /main continuation/);
  assert.match(await tab.describe("c3"), /known continuation/);
  await tab.click("c3");
  await at(tab, "Move 1, c3");
  await tab.click("d4");
  await tab.until(() => chips(tab), /2 d4, has variations \| 3 pass \| 4 o1$/);
});
