import { assert, inChromium, PHONE } from "../harness/index.mjs";
import { line, openTab, point, studying, typeMoves } from "./board-steps.mjs";
import { at, pasteRecord } from "./steps.mjs";

/** The second line is the first in another order, and mirrored. */
const LIBRARY = `(;GM[4]SZ[15]RU[Renju];B[hh]
(;W[hg];B[ig];W[jf];B[ii];W[ih])
(;W[ff];B[gi];W[hg];B[gg]C[<b>Sharp</b>]LB[fg:A];W[fg]))`;

const GAMES = `(;GM[4]SZ[15]PB[Club A]PW[Club B]RE[B+R];B[hh];W[hg];B[ig];W[jf])
(;GM[4]SZ[15]PB[Club B]PW[Club A]RE[0];B[hh];W[gh];B[gi])
(;GM[4]SZ[15]PB[Club A]PW[Club C]RE[W+R];B[hh];W[hg];B[hf])
(;GM[4]SZ[20]PB[Club C]PW[Club B];B[hh];W[hg])`;

const pane = (tab, name) => tab.press(name, ".explorer");
const explorer = (tab, wanted) => tab.sees(wanted, ".explorer");

async function withGames(openSite, moves, options) {
  const tab = await openSite(options);
  await pasteRecord(tab, GAMES);
  await tab.sees("Club C");
  await tab.goTo("study");
  await at(tab, "Start");
  await typeMoves(tab, moves);
  await at(tab, `Move ${moves.split(" ").length},`);
  await tab.page.keyboard.press("Escape");
  await openTab(tab, "Explorer");
  return tab;
}

inChromium("a library shows what another move order knows, turned to match", async (bench) => {
  const tab = await bench.openSite({ viewport: PHONE });
  await pasteRecord(tab, LIBRARY);
  await at(tab, "Move");
  await tab.page.keyboard.press("ArrowLeft");
  await at(tab, "Move 5,");
  await openTab(tab, "Explorer");
  await pane(tab, "Library");
  await explorer(tab, "<b>Sharp</b>");
  await tab.until(() => tab.text(".known-move"), /^i8\s+j9\s+A$/);
  await point(tab, "j9", /a move of the library/);
  await tab.checkAccessibility();
  await tab.screenshot("explorer-library");
  await tab.press("Go there");
  await at(tab, "Move 5, g9");
});

inChromium("games are counted by position, filtered, opened and merged", async ({ openSite }) => {
  const tab = await withGames(openSite, "h8 h7");
  await tab.until(() => tab.text(".played-move"), /^g7\s+75%\s+2 games\s+h6\s+0%\s+1 game$/);
  await tab.checkAccessibility();
  await tab.screenshot("explorer-games");
  await tab.page.type(".explorer [name=player]", "club a");
  await tab.page.select(".explorer [name=colour]", "white");
  await tab.until(() => tab.text(".found-game b"), /^Club B.*Club A$/);

  await pane(tab, "Library");
  await tab.press("Merge games");
  await tab.press("Merge", "dialog");
  await at(tab, "3 new moves");
  await tab.sees("another board");
  await tab.reload();
  await pane(tab, "Library");
  await tab.until(() => tab.text(".known-move b"), /^(g7|i7)\nh6$/);

  await pane(tab, "Games");
  await tab.clickAt(await tab.locate(".found-game"));
  await at(tab, "Move 2,");
  await explorer(tab, "Games that reached this position");
});

inChromium("a drill repeats a missed line, even after a reload", async ({ openSite }) => {
  const tab = await studying(openSite, "h8 h9 i9 j10");
  await tab.page.keyboard.press("ArrowLeft");
  await tab.page.keyboard.press("ArrowLeft");
  await at(tab, "Move 2,");
  await tab.click("h10 g9");
  await at(tab, "Move 4, g9");
  await tab.page.keyboard.press("ArrowLeft");
  await tab.page.keyboard.press("ArrowLeft");
  await at(tab, "Move 2,");
  const drill = async () => {
    await openTab(tab, "Explorer");
    await pane(tab, "Drill");
    await tab.press("Drill as White");
  };
  await drill();
  await at(tab, "What does the library play");
  await tab.click("j10");
  await tab.press("Next line");
  await point(tab, "h10", /black/i);
  await tab.click("a1");
  await at(tab, "The library plays g9, i9");
  await tab.screenshot("explorer-drill");

  await tab.reload();
  await drill();
  await at(tab, "You missed this line before");
  await tab.click("i9");
  await tab.press("Next line");
  await point(tab, "i9", /black/i);
  await tab.click("j10");
  await at(tab, "You know every line");
  await tab.press("End drill");
  await line(tab, (names) => !names.includes("a1") && names.includes("h9"));
  assert.match(await tab.text(".study-status"), /Move 2, h9/);
});
