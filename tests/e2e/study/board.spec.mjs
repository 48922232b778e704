import { assert, inBrowsers, inChromium, PHONE } from "../harness/index.mjs";
import { at, downloaded, pasteRecord, TREE } from "./steps.mjs";

const GAMES = `(;GM[4]SZ[15]RU[Freestyle]PB[Club A]PW[Club B]RE[B+R];B[hh];W[hg];B[ig];W[jf])
(;GM[4]SZ[15]RU[Freestyle]PB[Club B]PW[Club A]RE[0];B[hh];W[gh];B[gi])
(;GM[4]SZ[15]RU[Freestyle]PB[Club A]PW[Club C]RE[W+R];B[hh];W[hg];B[hf])
(;GM[4]SZ[15]RU[Freestyle]PB[Club A]PW[Club C]RE[W+R];B[hh];W[hg];B[jf])
(;GM[4]SZ[15]RU[Renju]PB[Club C]PW[Club A]RE[W+R];B[hh];W[hg];B[ig])
(;GM[4]SZ[20]PB[Club C]PW[Club B];B[hh];W[hg])`;

const comment = (tab) => tab.page.$eval("[name=comment]", (box) => box.value);
const openTab = (tab, name) => tab.press(name, ".study-tabs");

async function keys(tab, ...names) {
  for (const name of names) await tab.page.keyboard.press(name);
}

async function typeMoves(tab, text) {
  await tab.goTo("study");
  await tab.press("Type moves");
  await tab.locate("[name=moves]:focus");
  await tab.page.keyboard.type(`${text}\n`);
}

/** Presses an item of the menu of all tools. */
async function tool(tab, name) {
  await tab.press("More tools");
  await tab.press(name, "dialog");
}

/** Waits for the current line, as in "Start | 1 h8". */
function line(tab, wanted) {
  const names = (nodes) => nodes.map((node) => node.ariaLabel).join(" | ");
  return tab.until(() => tab.query(".study-tree .node", "html", names), wanted);
}

/** Runs in the page: how many of these lie wholly on the screen. */
function countInView(selector) {
  const main = document.querySelector("main").getBoundingClientRect();
  return [...document.querySelectorAll(selector)].filter((element) => {
    const { top, bottom, right, height } = element.getBoundingClientRect();
    return height >= 30 && top >= main.top - 1 && bottom <= main.bottom + 1 && right <= main.right;
  }).length;
}

inBrowsers("a score sheet is typed in, mended, branched and kept", async ({ openSite }) => {
  const tab = await openSite();
  await typeMoves(tab, "1. h8 i9 2. j8 h8 3. k8");
  await at(tab, "h8 is taken");
  await tab.page.keyboard.type("g10\n");
  await at(tab, "Move 5, k8");
  await tab.press("Keep moves");
  await tab.press("2 i9");
  await at(tab, "Move 2");
  await tab.press("Replace this move");
  await tab.click("h9");
  await line(tab, "Start | 1 h8 | 2 h9 | 3 j8 | 4 g10 | 5 k8");

  await tab.click("a1");
  await at(tab, "Move 3, a1");
  await tab.page.type("[name=comment]", "odd ]\\");
  await tab.press("Promote to main line");
  await tab.press("Delete from this move");
  await at(tab, "Deleted 1 move");
  await tab.press("Undo deleting");
  await tool(tab, "Rotate");
  await at(tab, "Move 3, a15");
  await tab.reload();
  await at(tab, "Move 3, a15");
  assert.equal(await comment(tab), "odd ]\\");
  await tool(tab, "Export");
  await tab.until(() => tab.page.$eval("[name=preview]", (box) => box.value));
  const sgf = await downloaded(tab, "Download");
  assert.ok(sgf.includes(";B[hh];W[ih]\n(;B[aa]C[odd \\]\\\\])\n(;B[hj];W[jg];B[hk]))"), sgf);
});

inChromium("a tree is stepped through and searched, and a second tab follows", async (bench) => {
  const tab = await bench.openSite();
  await pasteRecord(tab, TREE);
  await at(tab, "Move 4, i8");
  await tab.sees("Ann <b> – Bo · Chōsei (I1)", "h1");
  await tab.press("Previous move");
  await keys(tab, "ArrowDown", "End");
  await at(tab, "Move 4, f10");
  await tab.page.mouse.move(...(await tab.point("a1")));
  await tab.page.mouse.wheel({ deltaY: -120 });
  await at(tab, "Move 3, g9");
  await keys(tab, "/");
  await tab.locate("[name=search]:focus");
  await tab.page.keyboard.type("活三");
  await tab.sees("活三", ".study-hits mark");
  await keys(tab, "Enter");
  await at(tab, "Move 2, i9");
  await keys(tab, "Escape");
  assert.equal(await comment(tab), "<img src=x onerror=alert(1)> 活三");
  assert.match(await tab.describe("g9"), /A.*known continuation|known continuation.*A/);
  await tab.checkAccessibility();

  const second = await bench.open(tab.page.url());
  await at(second, "Move 2, i9");
  await second.page.type("[name=comment]", "Sharp ");
  await tab.page.bringToFront();
  await tab.until(() => comment(tab), /Sharp/);
});

inChromium("the game being played is analysed, solved and reviewed", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame({ opponent: "human" });
  await tab.click("h8 h9 i8 i9 j8 a1");
  await tab.menu("Analyse this game");
  await tab.sees("Black wins in 2", ".analysis .finding");
  await keys(tab, "ArrowLeft");
  await tab.sees(/^a1\s+Loss\s+played/m, ".candidate");
  await tab.checkAccessibility();

  await openTab(tab, "Solver");
  await tab.press("Fours only");
  await tab.press("All defences");
  await tab.sees("g8\nk8", ".solver .study-chips button");
  await tab.click("o1");
  await tab.sees("After o1, Black wins in 2.", ".solver .finding");
  await tab.press("Add to the tree");
  await tab.sees("a1\no1", ".study-next button");

  await openTab(tab, "Review");
  await tab.press("Quick review");
  await tab.sees(/a1\?+\s+Missed three\. Better: [gk]8/, ".study-errors");
  await tab.menu("Play");
  assert.equal(await tab.moves(), "h8 h9 i8 i9 j8 a1");
});

inChromium("a new board takes an opening rule, or stones from the editor", async ({ openSite }) => {
  const tab = await openSite();
  await tab.goTo("study");
  await tool(tab, "New board");
  await tab.fill({ size: "5×5", rule: "renju", opening: "yamaguchi" });
  await tab.press("Start", "dialog");
  await tab.sees("Yamaguchi", "dialog [role=alert]");
  await tab.fill({ size: "15×15" });
  await tab.press("Start", "dialog");
  await tab.sees("Yamaguchi", ".study-facts");
  await tab.click("h8 h9 i9");
  await tab.press("2", ".study-choices");
  await at(tab, "declares 2");
  await tab.reload();
  await at(tab, "declares 2");

  await tool(tab, "Set up a position");
  await tab.press("Shift up");
  await tab.until(() => tab.describe("i10"), /black/);
  await tab.checkAccessibility();
  await tab.press("Done");
  await at(tab, "Start · White to move");
  await tab.press("Play from here");
  await tab.press("Start", "dialog");
  await tab.status(/./);
});

inChromium("on a phone the moves of many games are in view, and are merged", async (bench) => {
  const tab = await bench.openSite({ viewport: PHONE });
  await pasteRecord(tab, GAMES);
  await tab.sees("Club C");
  await typeMoves(tab, "h8 h7");
  await at(tab, "Move 2,");
  await keys(tab, "Escape");
  const parts = ".study .board-view, .study-next, [name=comment], .study-tree";
  await tab.until(() => tab.page.evaluate(countInView, parts), 4);
  await openTab(tab, "Explorer");
  await tab.press("Games", ".explorer");
  await tab.sees(/^g7\s+75%\s+2 games/, ".played-move");
  assert.equal(await tab.page.evaluate(countInView, ".played-move"), 3);
  await tab.sees("Renju · 1 game", ".explorer");
  await tab.press("Filters");
  await tab.sees("Pasted games", ".explorer [name=collection]");
  await tab.page.type(".explorer [name=player]", "club a");
  await tab.page.select(".explorer [name=colour]", "white");
  await tab.sees(/^Club B.*Club A$/, ".found-game b");
  await tab.checkAccessibility();

  await tab.press("Library", ".explorer");
  await tab.press("Merge games");
  await tab.press("Merge", "dialog");
  await at(tab, "new moves");
  await tab.sees(/g7|i7/, ".known-move b");
  for (const name of ["Analysis", "Solver", "Review", "Draw"]) {
    await openTab(tab, name);
    const overflow = (panel) => panel.scrollWidth - panel.clientWidth;
    assert.equal(await tab.page.$eval(".study-panel", overflow), 0, name);
  }
});

inChromium(
  "Study follows a game that is played on, and adds nothing after its end",
  async (bench) => {
    const tab = await bench.openSite();
    const analyse = async (position) => {
      await tab.menu("Analyse this game");
      await tab.address(new RegExp(`at=${position}(&|$)`));
    };
    await tab.newGame({ opponent: "human" });
    await tab.click("h8 i9");
    await analyse(2);
    await tab.click("a1");
    await tab.address(/at=2%7Ea1/);
    await tab.menu("Play");
    await tab.click("j10");
    await tab.press("Resign");
    await tab.press("Resign", "dialog[open]");
    await analyse(3);
    await tab.click("c1 c3");
    await tab.address(/at=3%7Ec1\.c3/);
    await tab.menu("My games");
    await tab.sees("3 moves", ".games-list");
  },
);
