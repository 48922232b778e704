import { assert, inBrowsers, PHONE } from "../harness/index.mjs";
import { at, back, chips, exported, pasteRecord, TREE } from "./steps.mjs";

inBrowsers("a tree is stepped through by buttons, keys and the wheel", async ({ openSite }) => {
  const tab = await openSite();
  await pasteRecord(tab, TREE);
  await at(tab, "Move 4, i8");
  await tab.sees("Ann <b> – Bo", ".study h2");
  await tab.press("Previous move");
  await at(tab, "Move 3, j10");
  await tab.page.keyboard.press("ArrowDown");
  await at(tab, "Move 3, g9");
  await tab.page.keyboard.press("ArrowLeft");
  await at(tab, "Move 2, i9");
  assert.equal(await chips(tab, "next"), "j10 | g9");
  assert.match(await tab.describe("g9"), /A, known continuation/);
  assert.equal(
    await tab.page.$eval("[name=comment]", (box) => box.value),
    "<img src=x onerror=alert(1)> 活三",
  );
  await tab.checkAccessibility();
  await tab.page.keyboard.press("End");
  await at(tab, "Move 4, f10");
  await tab.page.mouse.move(...(await tab.point("a1")));
  await tab.page.mouse.wheel({ deltaY: -120 });
  await at(tab, "Move 3, g9");
  await tab.click("h8");
  await at(tab, "h8 is taken");

  // With the focus on the board, the arrows move its cursor and Page Up steps.
  for (const key of ["ArrowDown", "Enter"]) await tab.page.keyboard.press(key);
  await at(tab, "Move 4, h7");
  await tab.page.keyboard.press("PageUp");
  await at(tab, "Move 3, g9");
});

inBrowsers("branches are made, promoted, deleted, restored and kept", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame({ opponent: "human" });
  await tab.click("h8 i9");
  await tab.menu("Analyse this game");
  await tab.press("1 h8");
  await at(tab, "Move 1");
  await tab.click("a1");
  await at(tab, "Move 2, a1");
  await tab.page.type("[name=comment]", "odd ]\\");
  await tab.press("Make main line");
  await tab.press("Delete from here");
  await tab.until(() => chips(tab), "Start | 1 h8 | 2 i9");
  await tab.press("Undo delete");
  await tab.press("Rotate");
  await at(tab, "Move 2, a15");
  await tab.press("Mirror");
  await at(tab, "Move 2, o15");
  await tab.press("Game details");
  await tab.fill({ PB: "Ann" });
  await tab.press("Done");
  const sgf = await exported(tab, "sgf");
  assert.ok(sgf.endsWith(";B[hh]\n(;W[oa]C[odd \\]\\\\])\n(;W[gi]))\n"), sgf);
  await back(tab);
  assert.equal(await tab.moves(), "h8 i9", "the game being played is untouched");

  await tab.menu("My games");
  await tab.sees("Ann –", ".game-list");
  await tab.reload();
  await tab.menu("My games");
  await tab.page.mouse.click(...(await tab.locate(".game-list button")));
  await at(tab, "Move 2, o15");
  assert.equal(await exported(tab, "sgf"), sgf);
});

inBrowsers("a position is set up, solved, and played from", async ({ openSite }) => {
  const tab = await openSite();
  await tab.menu("Study");
  await tab.press("Set up a position");
  await tab.click("a1 c1 a1");
  await tab.press("White");
  await tab.click("g8 h8 i8");
  await tab.page.click("[name=turn][value=white]");
  await tab.checkAccessibility();
  await tab.press("Done");
  await at(tab, "White to move");
  assert.equal(await tab.describe("a1"), "a1, empty");
  await tab.sees("White wins in 2", ".verdict");
  await tab.press("Find forced win");
  const [, first] = (await tab.sees(/White wins by force: /, ".answer")).match(/: (\w+)/);
  assert.match(first, /^[fj]8$/);
  assert.match(await tab.describe(first), /White 1$/);

  await tab.press("Export");
  await tab.fill({ format: "moves" });
  await tab.sees("cannot hold set-up stones", "dialog");
  await tab.press("Close");
  await tab.press("Play from here");
  await tab.status(/Your move/);
  await tab.click(first);
  await tab.until(
    () => tab.page.$eval("wuziqi-board", (board) => board.moves),
    new RegExp(`${first} \\w+$`),
  );
  assert.match(await tab.describe("h8"), /white/);
});

inBrowsers(
  "analysis shows three moves and their lines, and piles up no work",
  async ({ openSite }) => {
    const before = () => {
      globalThis.running = new Set();
      globalThis.mostRunning = 0;
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        this.addEventListener(
          "message",
          ({ data }) => data.type === "result" && running.delete(data.id),
        );
        if (message.type === "start") running.add(message.id);
        if (message.type === "cancel") running.delete(message.id);
        globalThis.mostRunning = Math.max(mostRunning, running.size);
        post.call(this, message);
      };
    };
    const tab = await openSite({ before });
    await pasteRecord(tab, "h8 i9 j8 g10 k11 a1 c1 e1");
    for (let move = 8; move > 2; move--) {
      await tab.sees(/%|Win|Loss/, ".candidate .value");
      await tab.page.keyboard.press("ArrowLeft");
      await at(tab, `Move ${move - 1},`);
    }
    await tab.sees(/^(\d+%\n){2}\d+%$/, ".candidate .value");
    await tab.sees("Winning chances for Black", ".verdict");
    const board = () =>
      tab.query("[role=gridcell]", "html", (cells) =>
        cells.map((cell) => cell.ariaLabel).join(";"),
      );
    assert.equal((await board()).match(/choice \d, \d+%/g).length, 3);
    await tab.page.mouse.click(...(await tab.locate(".candidate button")));
    await tab.until(board, /Black 1/);
    await tab.page.mouse.click(...(await tab.locate(".candidate button + button")));
    await at(tab, "Move 3,");
    await back(tab);
    await tab.sees("Choose a file");
    assert.deepEqual(await tab.page.evaluate(() => [mostRunning, running.size]), [1, 0]);
  },
);

inBrowsers("the study board fits a phone in each language", async ({ openSite }) => {
  const tab = await openSite({ viewport: PHONE });
  await pasteRecord(tab, TREE);
  await at(tab, "Move 4");
  await tab.tap("a1");
  await tab.tap("a1");
  await at(tab, "Move 5, a1");
  const fits = () => {
    const panel = document.querySelector(".study-panel");
    return (
      panel.scrollWidth <= panel.clientWidth &&
      Math.round(panel.getBoundingClientRect().bottom) <= innerHeight
    );
  };
  assert.ok(await tab.page.evaluate(fits));
  await tab.press("Analysis");
  await tab.sees("Winning chances for White", ".verdict");
  await tab.checkAccessibility();
  await tab.menu("Settings");
  for (const [lang, word] of [
    ["zh-Hans", "从这里对弈"],
    ["zh-Hant", "從這裡對弈"],
  ]) {
    await tab.fill({ lang });
    await tab.sees(word, ".steps");
    await at(tab, "第 5 手 a1");
    assert.ok(await tab.page.evaluate(fits));
  }
});
