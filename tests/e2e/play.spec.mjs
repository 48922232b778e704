// Whole games on the site, by every means of input.
import { assert, inBrowsers, inChromium, PHONE } from "./harness/index.mjs";

const TWO = { opponent: "human" };
const BLACK_WINS = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

inBrowsers("two players play to a win by mouse, and keep a score", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame(TWO);
  await tab.status("Black to move");
  await tab.click("h8");
  await tab.status("White to move");
  await tab.until(
    () => tab.pixel("h8"),
    ([red, , , alpha]) => alpha === 255 && red < 90,
  );
  await tab.click("h8");
  await tab.status(/h8 is taken/);
  await tab.click(BLACK_WINS.slice(3));
  await tab.status("Black wins");
  assert.equal(await tab.describe("j8"), "j8, black, winning line");
  await tab.checkAccessibility();
  await tab.click("a1");
  await tab.status(/the game is over/);
  assert.equal(await tab.moves(), BLACK_WINS);

  assert.equal(await tab.text(".player b"), "1\n0");
  await tab.press("Undo");
  assert.equal(await tab.text(".player b"), "0\n0");
  await tab.press("Redo");
  await tab.press("Play again");
  await tab.moveCount(0);
  await tab.reload();
  assert.equal(await tab.text(".player b"), "1\n0");
});

inChromium("drawing only what has changed leaves the same picture", async ({ openSite }) => {
  const tab = await openSite({ viewport: { width: 1013, height: 777, deviceScaleFactor: 1.5 } });
  await tab.newGame(TWO);
  await tab.settings({ moveNumbers: true });
  const worstDifference = async ([back, front]) => {
    const pixels = async () => {
      await new Promise(requestAnimationFrame);
      return front.getContext("2d").getImageData(0, 0, front.width, front.height).data;
    };
    const patched = await pixels();
    back.dispatchEvent(new Event("contextrestored"));
    const whole = await pixels();
    // Weighed by opacity, since the colour of a nearly clear pixel is not kept exactly.
    const seen = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
    return whole.reduce(
      (most, _, at) => Math.max(most, Math.abs(seen(whole, at) - seen(patched, at))),
      0,
    );
  };
  for (const point of "h8 h9 i9 i8 a1 b2 o15 g8".split(" ")) {
    await tab.click(point);
    await tab.finishAnimations();
  }
  await tab.press("Undo");
  // Out of 255. The smoothing of an edge differs a little where it is clipped.
  assert.ok((await tab.query("canvas", "#play", worstDifference)) < 16);
});

inChromium("a ghost stone follows the mouse and the move box", async ({ openSite }) => {
  const tab = await openSite();
  const isGhost = ([, , , alpha]) => alpha > 60 && alpha < 220;
  await tab.page.mouse.move(...(await tab.point("d4")));
  await tab.until(() => tab.pixel("d4"), isGhost);
  await tab.page.type("#typed", "3 11");
  await tab.until(() => tab.pixel("k13"), isGhost);
  assert.equal((await tab.pixel("d4"))[3], 0);
  assert.equal(await tab.moves(), "");
});

inChromium(
  "by touch, a small point takes two taps and a large one takes one",
  async ({ openSite }) => {
    const tab = await openSite({ viewport: PHONE });
    await tab.newGame(TWO);
    await tab.tap("c3");
    await tab.status("Tap again to play c3");
    assert.equal(await tab.moves(), "");
    for (const point of BLACK_WINS.split(" ")) {
      await tab.tap(point);
      await tab.status(`Tap again to play ${point}`);
      await tab.tap(point);
    }
    await tab.status("Black wins");
    assert.equal(await tab.moves(), BLACK_WINS);

    await tab.newGame({ preset: "tictactoe" });
    for (const point of "b2 a3 c3 a1 a2 c2 b3 b1 c1".split(" ")) await tab.tap(point);
    await tab.status("Draw: the board is full");
    assert.equal(await tab.describe("b2"), "b2, X");

    await tab.newGame({ preset: "gomoku" });
    await tab.settings({ confirmTouch: false });
    await tab.tap("h8");
    await tab.moveCount(1);
  },
);

inChromium("a game by keyboard is announced to a screen reader", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame({ ...TWO, preset: "mini" });
  const { keyboard } = tab.page;
  const focused = () =>
    tab.query("[role=grid]:focus", "html", ([grid]) => {
      return grid?.getRootNode().getElementById(grid.getAttribute("aria-activedescendant"))
        .ariaLabel;
    });
  await tab.page.focus(".menu-button");
  await keyboard.press("Tab");
  assert.equal(await focused(), "c3, empty");
  for (const key of ["Home", "ArrowLeft", "Enter"]) await keyboard.press(key);
  assert.equal(await focused(), "a3, black, last move");
  await tab.sees("Black played a3.", ".spoken");
  for (let pair = 0; pair < 4; pair++) {
    for (const key of ["ArrowUp", " ", "ArrowDown", "ArrowRight", "Enter"])
      await keyboard.press(key);
  }
  assert.equal(await tab.moves(), "a3 a4 b3 b4 c3 c4 d3 d4 e3");
  await tab.sees("Black wins", "[role=status]");
});

inChromium("typed moves, and what is wrong with bad ones", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame(TWO);
  await tab.type("r");
  await tab.status("There is no move to take back.");
  for (const text of [" H8 ", "1 2", "3,1", "Ｊ１０"]) await tab.type(text);
  assert.equal(await tab.moves(), "h8 b15 a13 j10");
  for (const [text, message] of [
    ["h8", /h8 is taken/],
    ["z9", /off the board/],
    ["<b>x</b>", /Could not read “<b>x<\/b>”/],
    ["-1 3", /off the board/],
    ["pass", /only in Renju/],
  ]) {
    await tab.type(text);
    await tab.status(message);
  }
  await tab.type("R");
  assert.equal(await tab.moves(), "h8 b15 a13");
  await tab.type("q");
  await tab.press("Resume game");
  assert.equal(await tab.moves(), "h8 b15 a13");

  await tab.settings({ labels: "numbers", moveNumbers: true });
  assert.equal(await tab.describe("1,2"), "1,2, white 2");
});

inChromium("Renju marks and explains fouls, and two passes draw", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame({ ...TWO, preset: "renju" });
  await tab.click("f8 a1 i8 c1 h7 e1 h9 g1");
  assert.equal(await tab.describe("h8"), "h8, empty, forbidden: double three");
  assert.equal((await tab.pixel("g8"))[3], 0);
  await tab.click("h8");
  await tab.status("h8 is forbidden for Black: double three.");
  await tab.until(
    () => tab.pixel("g8"),
    ([red, green, , alpha]) => alpha > 0 && red > 2 * green,
  );
  await tab.moveCount(8);
  await tab.settings({ showForbidden: false });
  await tab.until(() => tab.describe("h8"), "h8, empty");
  await tab.menu("Pass");
  await tab.status("Black passed. White to move");
  await tab.type("pass");
  await tab.status("Draw: both sides passed");
});

inChromium("a typed move that is warned of stays, for a second Enter", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame(TWO);
  await tab.click("h8 a1 i8 a3 j8");
  await tab.settings({ warnings: "on" });
  await tab.type("a5");
  await tab.status(/Play it again to go ahead/);
  await tab.page.keyboard.press("Enter");
  await tab.moveCount(6);
  assert.equal(await tab.page.$eval("#typed", (box) => box.value), "");
});

inChromium("one tap on a forbidden point says why, and Resign says who", async ({ openSite }) => {
  const tab = await openSite({ viewport: PHONE });
  await tab.newGame({ ...TWO, preset: "renju", firstName: "<b>Left", secondName: "Right" });
  await tab.click("f8 a1 i8 c1 h7 e1 h9 g1");
  await tab.tap("h8");
  await tab.status("h8 is forbidden for Black: double three.");
  await tab.press("Resign");
  await tab.sees("Does <b>Left give up this game?", "dialog");
  await tab.press("Resign", "dialog[open]");
  await tab.sees("Right", ".player.winner");
  // The cross-hairs have gone with the turn.
  const isClear = ([, canvas]) =>
    !canvas
      .getContext("2d")
      .getImageData(canvas.width * 0.9, 0, 1, canvas.height)
      .data.some(Boolean);
  await tab.until(() => tab.query("canvas", "#play", isClear));
});

inChromium("an impossible board is refused, and a rectangle is not", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame(TWO);
  await tab.click("h8");
  await tab.press("New game");
  for (const [values, message] of [
    [{ preset: "custom", width: 27 }, "from 3 to 26"],
    [{ width: 7, height: 6, k: 8 }, "from 3 to 7"],
    [{ k: 4, rule: "renju" }, "Renju is played with five"],
  ]) {
    await tab.fill(values);
    await tab.press("Start");
    await tab.sees(message, "dialog [role=alert]");
    assert.equal(await tab.moves(), "h8");
  }
  await tab.checkAccessibility();
  await tab.fill({ rule: "freestyle" });
  await tab.press("Start");
  await tab.click("a1 g6 a2 f5 a3 e4 b1 d3");
  await tab.status("White wins");

  await tab.menu("Games in progress");
  await tab.page.click(".saved li button");
  assert.equal(await tab.moves(), "h8");
});

inChromium("Swap2 is guided step by step, and undo works through it", async ({ openSite }) => {
  const tab = await openSite({ viewport: PHONE });
  await tab.newGame({ ...TWO, swap2: true });
  await tab.status(/^Player 1 \(\w+\): Put a stone for Black.*3 to go/);
  await tab.click("h8 h9 k8");
  await tab.status(/^Player 2 \(\w+\): Take a colour, or add two/);
  assert.deepEqual(await tab.buttons(".leading"), ["Take Black", "Take White", "Add two"]);
  await tab.click("a1");
  await tab.status(/First make your choice/);
  await tab.press("Add two");
  await tab.click("c3 d4");
  await tab.status(/^Player 1 \(\w+\): Take a colour/);
  await tab.press("Take White");
  await tab.reload();
  await tab.status("White to move");
  assert.match(await tab.text(".player[aria-current]"), /Player 1/);
  await tab.press("Undo");
  await tab.status(/^Player 1 \(\w+\): Take a colour/);
});

inChromium("the language follows the browser, and can be switched", async ({ openSite }) => {
  const before = () => Object.defineProperty(navigator, "languages", { value: ["fr", "zh-TW"] });
  const tab = await openSite({ before });
  await tab.status("輪到你了");
  await tab.page.click(".menu-button");
  await tab.press("設定");
  await tab.fill({ lang: "zh-Hans" });
  await tab.sees("设置", "dialog h2");
  await tab.reload();
  await tab.status("轮到你了");
  assert.ok((await tab.buttons()).includes("悔棋"));
  assert.equal(await tab.page.evaluate(() => document.documentElement.lang), "zh-Hans");
});

inChromium("the page says why when its WebAssembly cannot load", async ({ serve, open }) => {
  const tab = await open((await serve({ blocked: /\.wasm$/ })).url);
  await tab.sees(/WebAssembly module did not load\. Check the connection/, "[role=alert]");
});

inChromium("stones make a sound only once that is turned on", async ({ openSite }) => {
  const before = () => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  };
  const tab = await openSite({ before });
  const tones = () => tab.page.evaluate(() => window.tones);
  await tab.newGame(TWO);
  await tab.click("h8");
  assert.equal(await tones(), 0);
  await tab.settings({ sound: true });
  const sample = await tones();
  await tab.click("i9");
  assert.ok((await tones()) > sample);
});
