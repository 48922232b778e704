import { assert, inChromium, PHONE } from "../harness/index.mjs";
import {
  exportedAs,
  keys,
  line,
  openTab,
  point,
  studying,
  tool,
  typeMoves,
} from "./board-steps.mjs";
import { at, pasteRecord, TREE } from "./steps.mjs";

const comment = (tab) => tab.page.$eval("[name=comment]", (box) => box.value);

inChromium("a tree is stepped through and searched, and keeps its place", async ({ openSite }) => {
  const tab = await openSite();
  await pasteRecord(tab, TREE);
  await at(tab, "Move 4, i8");
  await tab.sees("Ann <b> – Bo · Chōsei (I1)", "h1");
  await tab.press("Previous move");
  await at(tab, "Move 3, j10");
  await keys(tab, "ArrowDown");
  await at(tab, "Move 3, g9");
  await keys(tab, "End");
  await at(tab, "Move 4, f10");
  await tab.page.mouse.move(...(await tab.point("a1")));
  await tab.page.mouse.wheel({ deltaY: -120 });
  await at(tab, "Move 3, g9");
  await tab.reload();
  await at(tab, "Move 3, g9");

  await tab.click("h8");
  await at(tab, "h8 is taken");
  await keys(tab, "Home");
  await at(tab, "Start");
  await keys(tab, "ArrowRight");
  await at(tab, "Move 1, h8");

  await keys(tab, "/");
  await tab.page.keyboard.type("活三");
  await tab.sees("活三", ".study-hits mark");
  await keys(tab, "Enter");
  await at(tab, "Move 2, i9");
  await keys(tab, "Escape");
  assert.equal(await comment(tab), "<img src=x onerror=alert(1)> 活三");
  assert.match(await tab.describe("g9"), /A.*known continuation|known continuation.*A/);
  await tab.checkAccessibility();
});

inChromium("a score sheet is typed in, mended, branched and kept", async ({ openSite }) => {
  const tab = await studying(openSite);
  await typeMoves(tab, "1. h8 i9 2. j8 h8 3. k8");
  await at(tab, "h8 is taken");
  await tab.page.keyboard.type("g10\n");
  await line(tab, "Start | 1 h8 | 2 i9 | 3 j8 | 4 g10 | 5 k8");
  await keys(tab, "Escape");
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
  const sgf = await exportedAs(tab, "sgf");
  assert.ok(sgf.includes(";B[hh];W[ih]\n(;B[aa]C[odd \\]\\\\])\n(;B[hj];W[jg];B[hk]))"), sgf);

  await tab.press("Play from here");
  await tab.press("Start", "dialog");
  await tab.moveCount(3);
  await tab.back();
  await at(tab, "Move 3, a15");
  assert.equal(await comment(tab), "odd ]\\");
});

inChromium("studying the game being played leaves its moves as they are", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame({ opponent: "human" });
  await tab.click("h8 h9");
  await tab.menu("Analyse this game");
  await at(tab, "Move 2, h9");
  await tab.click("i9");
  await at(tab, "Move 3, i9");
  await tab.menu("Play");
  assert.equal(await tab.moves(), "h8 h9");
});

inChromium("a new board takes an opening rule, with all its stages", async ({ openSite }) => {
  const tab = await openSite();
  await tab.goTo("study", { game: "never-kept", at: "9-2.7-x", tab: "none" });
  await tab.sees("My games", "#notices");
  await at(tab, "Start");
  await tool(tab, "New board");
  await tab.fill({ size: "5×5", rule: "renju", opening: "yamaguchi" });
  await tab.press("Start", "dialog");
  await tab.sees("Yamaguchi", "dialog [role=alert]");
  await tab.fill({ size: "15×15" });
  await tab.press("Start", "dialog");
  await tab.sees("Yamaguchi", ".study-facts");
  await tab.reload();
  await tab.sees("Yamaguchi", ".study-facts");
  await tab.click("h8 h9");
  await at(tab, "Move 2, h9");
  await tab.click("a1");
  await tab.sees(/./, ".study-status.bad");
  await tab.click("i9");
  await tab.sees("Kagetsu (D4)", "h1");
  await tab.clickAt(await tab.locate(".study-choices > :nth-child(2)"));
  await at(tab, "declares 2");
  await tab.clickAt(await tab.locate(".study-choices > :first-child"));
  await at(tab, "takes");
  await tab.click("g7 j10 j8");
  await at(tab, "Offer B, j8");
  await tab.click("j10");
  await at(tab, "Move 5, j10");
});

inChromium("marks, a crop and numbers are drawn, and turn with the board", async ({ openSite }) => {
  const tab = await studying(openSite, "h8 i9");
  await openTab(tab, "Draw");
  const drawing = [
    ["Letter", "g7 g8"],
    ["Number", "g9"],
    ["Triangle", "h8"],
    ["Square", "i9"],
    ["Circle", "j8"],
    ["Cross", "j7"],
    ["Arrow", "f6 i6"],
  ];
  for (const [name, points] of drawing) {
    await tab.press(name, ".draw-tools");
    await tab.click(points);
  }
  await tab.press("Label");
  await tab.page.keyboard.type("<b>");
  await tab.click("k9");
  await tab.press("Show move 2 as 1");
  await tab.press("Crop");
  await tab.click("e5 l11");
  await tab.checkAccessibility();
  await tool(tab, "Mirror");
  await at(tab, "Move 2, g9");
  const sgf = await exportedAs(tab, "sgf");
  const stored =
    "[ii:A] [ih:B] [ig:1] [eg:<b>] TR[hh] SQ[gg] CR[fh] MA[fi] AR[jj:gj] VW[de:kk] MN[1]";
  for (const part of stored.split(" ")) assert.ok(sgf.includes(part), `${part} in ${sgf}`);
});

inChromium("a position is set up, outlasts a reload, and is edited again", async ({ openSite }) => {
  const tab = await studying(openSite);
  await tool(tab, "Set up a position");
  await tab.sees("0 black", ".study-editor");
  await tab.click("g8 g9 h8 a1");
  await tab.press("Undo", ".study-editor");
  await tab.press("Shift up");
  await point(tab, "h9", /black/);
  await tab.checkAccessibility();
  await tab.press("Cancel");
  await tab.press("Cancel", "dialog");
  await tab.reload();
  await tab.sees("2 black, 1 white", ".study-editor");
  await tab.press("Done");
  await at(tab, "White to move");
  await tab.click("i9");
  await at(tab, "Move 1, i9");

  await tool(tab, "Edit the set-up again");
  await tab.page.mouse.move(...(await tab.locate("button", "Shift left")));
  await tab.page.mouse.down();
  // Whatever redraws the screen meanwhile must not take the press away.
  await tab.page.keyboard.press("Escape");
  await tab.page.mouse.up();
  await point(tab, "f9", /black/);
  await tab.press("Done");
  await line(tab, /1 h9$/);
  await tool(tab, "Export");
  await tab.fill({ format: "moves" });
  await tab.sees("cannot hold set-up stones", "dialog");
});

inChromium("a phone shows the next moves and the comment with the board", async ({ openSite }) => {
  const tab = await openSite({ viewport: PHONE });
  await pasteRecord(tab, TREE);
  await tab.clickAt(await tab.locate(".study-tree [aria-label^='2 i9']"));
  await at(tab, "Move 2");
  const inView = (...selectors) => {
    const main = document.querySelector("main").getBoundingClientRect();
    return selectors.filter((selector) => {
      const { top, bottom, right, height } = document
        .querySelector(selector)
        .getBoundingClientRect();
      return (
        height >= 30 && top >= main.top - 1 && bottom <= main.bottom + 1 && right <= main.right
      );
    });
  };
  const parts = [".study .board-view", ".study-next", "[name=comment]", ".study-tree"];
  assert.deepEqual(await tab.page.evaluate(inView, ...parts), parts);
  await tab.checkAccessibility();
  for (const name of ["Analysis", "Solver", "Review", "Draw"]) {
    await openTab(tab, name);
    const overflow = (panel) => panel.scrollWidth - panel.clientWidth;
    assert.equal(await tab.page.$eval(".study-panel", overflow), 0, name);
  }
});
