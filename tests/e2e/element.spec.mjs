// <wuziqi-board>: its modes, attributes, methods and events.
import { readFileSync } from "node:fs";
import { openArticle } from "./harness/article.mjs";
import { assert, inBrowsers, inChromium } from "./harness/index.mjs";

const onBoard = (tab, use) => tab.page.$eval("wuziqi-board", use);

inChromium("methods and events follow a game", async (bench) => {
  const tab = await openArticle(
    bench,
    '<wuziqi-board id="b" size="3" moves="a1 a2"></wuziqi-board>',
  );
  await tab.ready();
  const results = await onBoard(tab, (board) =>
    ["a1", "z9", "?", null, "pass", "B1", "b2", "c1", "c3"].map((move) => board.play(move)),
  );
  assert.deepEqual(results, [
    "occupied",
    "off-board",
    "unreadable",
    "unreadable",
    "not-allowed",
    "played",
    "played",
    "played",
    "game-over",
  ]);
  assert.deepEqual(await tab.events(), [
    { type: "move", id: "b", move: "b1", colour: "black" },
    { type: "move", id: "b", move: "b2", colour: "white" },
    { type: "move", id: "b", move: "c1", colour: "black" },
    { type: "end", id: "b", result: "black" },
  ]);
  await tab.sees("X wins", "[role=status]");
  const steps = await onBoard(tab, (board) =>
    [board.undo(), board.moves, board.redo(), board.redo(), board.reset(), board.moves].join(),
  );
  assert.equal(steps, "true,a1 a2 b1 b2,true,false,,a1 a2");
  const surface = await onBoard(tab, (board) => [
    ...Object.keys(board),
    ...Object.getOwnPropertyNames(board.constructor.prototype),
  ]);
  assert.deepEqual(surface.filter((name) => !/Callback$|^constructor$/.test(name)).sort(), [
    "moves",
    "play",
    "ready",
    "redo",
    "reset",
    "undo",
  ]);
});

inChromium("a listener may play, undo or reset from within an event", async (bench) => {
  const tab = await openArticle(bench, '<wuziqi-board size="3"></wuziqi-board>');
  await tab.ready();
  const moves = await onBoard(tab, (board) => {
    const replies = ["a2", "b2"];
    board.addEventListener(
      "move",
      ({ detail }) => detail.colour === "black" && board.play(replies.shift()),
    );
    board.addEventListener("end", () => board.reset());
    return ["a1", "b1", "c1"].map((move) => board.play(move) && board.moves);
  });
  assert.deepEqual(moves, ["a1 a2", "a1 a2 b1 b2", ""]);
});

inBrowsers("replay steps through a game, and returns from the reader's own line", async (bench) => {
  const tab = await openArticle(
    bench,
    '<wuziqi-board mode="replay" moves="h8 i9 j10 k11"></wuziqi-board>',
  );
  await tab.sees("Move 4 of 4", "[role=status]");
  await tab.press("First move");
  await tab.press("Next move");
  await tab.click("a1 b2");
  assert.equal(await tab.moves(), "h8 a1 b2");
  await tab.press("Back to the game");
  await tab.sees("Move 1 of 4", "[role=status]");
  await tab.page.keyboard.press("ArrowRight");
  await tab.sees("Move 2 of 4", "[role=status]");
  await tab.press("Last move");
  assert.equal(await tab.moves(), "h8 i9 j10 k11");
});

inChromium("a diagram is still, numbered and described", async (bench) => {
  const tab = await openArticle(
    bench,
    '<wuziqi-board mode="diagram" size="9" moves="e5 f6"></wuziqi-board>',
  );
  await tab.ready();
  const label = await tab.query("[role=img]", null, ([image]) => image.ariaLabel);
  assert.equal(label, "Diagram, 9 by 9. f6, white 2, last move; e5, black 1");
  await tab.page.click("wuziqi-board");
  assert.equal(await tab.moves(), "e5 f6");
  assert.equal(await tab.query("button, .bar", null, (visible) => visible.length), 0);
});

inChromium("src opens a record, and says what is wrong with a bad one", async (bench) => {
  const files = {
    "good.sgf": "(;GM[4]SZ[9];B[ee];W[ff]C[<img src=x> stays text])",
    "cut.txt": "h8 i9 h8 j10",
    "junk.txt": "no game here",
  };
  const boards = [...Object.keys(files), "missing.sgf"].map(
    (name) =>
      `<wuziqi-board id="${name.split(".")[0]}" mode="replay" src="${name}"></wuziqi-board>`,
  );
  const tab = await openArticle(bench, boards.join(""), { files });
  await tab.sees("<img src=x> stays text", "[role=status]", "#good");
  assert.equal(await tab.moves("#good"), "e5 f4");
  await tab.sees(/move 3/i, ".note", "#cut");
  assert.equal(await tab.moves("#cut"), "h8 i9");
  await tab.sees('src="junk.txt"', "[role=alert]", "#junk");
  await tab.sees(/src="missing.sgf".*404/, "[role=alert]", "#missing");
});

inChromium("a wrong attribute is named in its own board, and the rest carry on", async (bench) => {
  const wrong = [
    ["size", 'size="99"', /size="99".*from 3 to 26/],
    ["size", 'size="<b>"', /size="<b>".*like 15 or 7x6/],
    ["k", 'k="16"', /k="16".*from 3 to 15/],
    ["k", 'k="four"', /k="four"/],
    ["k", 'rule="renju" k="4"', /Renju is played with five/],
    ["rule", 'rule="go"', /rule="go"/],
    ["mode", 'mode="edit"', /mode="edit".*play, replay/],
    ["level", 'level="8"', /level="8"/],
    ["opponent", 'opponent="cat"', /opponent="cat"/],
    ["theme", 'theme="neon"', /theme="neon"/],
    ["you", 'you="red"', /you="red".*black, white, none/],
    ["controls", 'controls="undo resign"', /controls="undo resign".*undo, redo/],
    ["moves", 'moves="h8 i9 h8"', /Move 3, h8, is on a point that is taken/],
    ["moves", 'moves="h8 z1" lang="zh"', /第 2 手 z1/],
  ];
  const boards = wrong.map(
    ([, text], index) => `<wuziqi-board id="w${index}" ${text}></wuziqi-board>`,
  );
  const tab = await openArticle(bench, `${boards.join("")}<wuziqi-board id="ok"></wuziqi-board>`);
  for (const [index, [attribute, , message]] of wrong.entries()) {
    await tab.sees(message, "[role=alert]", `#w${index}`);
    const errors = (await tab.events()).filter(({ id }) => id === `w${index}`);
    assert.deepEqual(
      errors.map((error) => error.attribute),
      [attribute],
    );
  }
  assert.equal(await onBoard(tab, (board) => board.ready.catch((error) => error.code)), "bad-size");
  await tab.click("h8", "#ok");
  assert.equal(await tab.moves("#ok"), "h8");

  await onBoard(tab, (board) => board.setAttribute("size", "9"));
  await tab.click("i9", "#w0");
  assert.equal(await tab.moves("#w0"), "i9");
});

inChromium("attributes update the board, and moving it keeps its game", async (bench) => {
  const tab = await openArticle(bench, '<wuziqi-board moves="o15"></wuziqi-board><div></div>');
  await tab.ready();
  // On the way, the moves do not fit the size; only the outcome counts.
  await onBoard(tab, (board) => {
    board.setAttribute("size", "7x6");
    board.moves = "g6";
  });
  await tab.click("a1");
  await onBoard(tab, async (board) => {
    board.lang = "zh-TW";
    board.setAttribute("theme", "wood dark");
    board.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.querySelector("div").append(board);
  });
  await tab.sees("輪到黑方", "[role=status]");
  assert.equal(await tab.moves(), "g6 a1");
  await tab.until(
    () => tab.pixel("g6"),
    ([, , , alpha]) => alpha === 255,
  );
  assert.ok((await tab.events()).every(({ type }) => type === "move"));

  await onBoard(tab, (board) => board.setAttribute("opponent", "computer"));
  await tab.click("d3");
  await onBoard(tab, (board) => document.body.prepend(board));
  await tab.moveCount(4);
});

inChromium("with `save`, each tab resumes its game, and a new one the latest", async (bench) => {
  const one = await openArticle(bench, '<wuziqi-board save="lesson" moves="h8"></wuziqi-board>');
  const reopen = async () => {
    const tab = await bench.open(one.page.url());
    await tab.ready();
    return tab;
  };
  await one.click("i9");
  const two = await reopen();
  await two.click("a1");
  await one.page.bringToFront();
  await one.click("b2");
  await two.reload();
  assert.equal(await two.moves(), "h8 i9 a1");
  assert.equal(await (await reopen()).moves(), "h8 i9 b2");
  await one.page.bringToFront();
  await one.press("Restart");
  await one.reload();
  assert.equal(await one.moves(), "h8");
});

inChromium("where nothing can be stored, a board with `save` plays and says so", async (bench) => {
  const before = () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      const get = () => {
        throw new DOMException("Blocked", "SecurityError");
      };
      Object.defineProperty(window, name, { get });
    }
  };
  const tab = await openArticle(bench, "<wuziqi-board save></wuziqi-board>", { before });
  await tab.click("h8");
  await tab.sees("This game is not being saved.", ".note");
});

inChromium("what boards stored in earlier releases still opens", async (bench) => {
  const frozen = (name) => JSON.parse(readFileSync(new URL(`frozen/${name}`, import.meta.url)));
  const { boards, moves, storage } = frozen("embeds-2.json");
  const game = { start: "s1.PPFAAAB05BBLSTERUB", game: "s1.PPFAAABx5B8yBBbMDNBWB" };
  storage["wuziqi:embed:first"] = JSON.stringify({ version: 1, ...game });
  const body = `${boards.join("")}<wuziqi-board save="first" moves="h8"></wuziqi-board>`;
  const before = `Object.assign(localStorage, ${JSON.stringify(storage)})`;
  const tab = await openArticle(bench, body, { before });
  const shown = await tab.page.$$eval("wuziqi-board", (all) =>
    Promise.all(all.map((board) => board.ready.then(() => board.moves))),
  );
  // 0.1.0 put a pass before the moves of a board on which White starts.
  assert.deepEqual(shown, [...moves.map((line) => line.replace(/^pass /, "")), "h8 i9"]);
  await tab.sees(/2 of 2.*1 solved/, ".progress");
});

inChromium("`change` follows every change of the position, and nothing else", async (bench) => {
  const tab = await openArticle(bench, '<wuziqi-board size="5" moves="a1"></wuziqi-board>', {
    before: () => {
      window.heard = [];
      addEventListener("move", ({ detail }) => heard.push(`move ${detail.move}`));
      addEventListener("change", ({ detail }) => heard.push(detail.moves));
    },
  });
  await tab.ready();
  const heard = await onBoard(tab, async (board) => {
    for (const move of ["b2", "b2"]) board.play(move);
    for (const method of ["undo", "redo", "redo", "reset", "reset"]) board[method]();
    board.setAttribute("theme", "paper");
    board.setAttribute("marks", "c3:A");
    await board.ready;
    board.moves = "c3 d4";
    await board.ready;
    return heard.splice(0);
  });
  assert.deepEqual(heard, ["move b2", "a1 b2", "a1", "a1 b2", "a1", "c3 d4"]);

  await tab.click("e5");
  await tab.press("Undo");
  await onBoard(tab, (board) => board.setAttribute("opponent", "computer"));
  await tab.click("a1");
  const all = /^move e5,c3 d4 e5,c3 d4,move a1,c3 d4 a1,move (\w+),c3 d4 a1 \1$/;
  await tab.until(() => tab.page.evaluate(() => heard.join()), all);
});

inChromium("`you` binds the reader to a colour, and leaves the script free", async (bench) => {
  const boards = {
    white: 'you="white" rule="renju" moves="h8 h9 a1 b2"',
    none: 'you="none" mode="replay" moves="h8"',
    swap: 'you="white" opening="swap2"',
    computer: 'you="white" opponent="computer"',
  };
  const tags = Object.entries(boards).map(
    ([id, attributes]) => `<wuziqi-board id="${id}" ${attributes}></wuziqi-board>`,
  );
  const tab = await openArticle(bench, tags.join(""));
  const play = (id, moves) =>
    tab.page.$eval(id, (board, moves) => moves.map((move) => board.play(move)).join(), moves);

  await tab.click("c3", "#white");
  assert.deepEqual(await tab.buttons("#white"), ["Undo", "Redo", "Restart"]);
  assert.equal(await play("#white", ["d4"]), "played");
  assert.deepEqual(await tab.buttons("#white"), ["Undo", "Redo", "Pass", "Restart"]);
  await tab.click("e5 f7", "#white");
  assert.equal(await tab.moves("#white"), "h8 h9 a1 b2 d4 e5");

  await tab.click("c3", "#none");
  assert.equal(await play("#none", ["d4"]), "played");
  assert.equal(await tab.moves("#none"), "h8 d4");

  // The second stone of Swap2 is white, but the first player places it.
  await play("#swap", ["h8"]);
  await tab.click("c3", "#swap");
  await play("#swap", ["i9", "j8"]);
  await tab.press("Take White", "#swap");
  await tab.click("c4", "#swap");
  assert.equal(await tab.moves("#swap"), "h8 i9 j8 c4");

  await tab.moveCount(1, "#computer");
  await tab.click("a1", "#computer");
  await tab.moveCount(3, "#computer");
});

inChromium("a reader who has swapped with the computer keeps the new colour", async (bench) => {
  const attributes = 'you="white" opponent="computer" opening="swap2" moves="h8 i9 j8" save="a"';
  const tab = await openArticle(bench, `<wuziqi-board ${attributes}></wuziqi-board>`);
  await tab.press("Take Black");
  await tab.moveCount(4);
  const status = await tab.sees(/Your move.*Black/, "[role=status]");
  await tab.page.$eval("wuziqi-board", (board) => board.setAttribute("numbers", "on"));
  assert.equal(await tab.text("[role=status]"), status);
  await tab.reload();
  assert.equal(await tab.text("[role=status]"), status);
});

inChromium("`controls` chooses the buttons, and keeps those that a game needs", async (bench) => {
  const tab = await openArticle(bench, '<wuziqi-board controls="restart undo"></wuziqi-board>');
  const buttonsWith = async (attributes) => {
    const set = (board, attributes) => {
      for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
    };
    await tab.page.$eval("wuziqi-board", set, attributes);
    await tab.ready();
    return (await tab.buttons()).join();
  };
  await tab.click("h8");
  assert.equal(await buttonsWith({}), "Undo,Restart");
  assert.equal(await buttonsWith({ controls: "none" }), "");
  assert.equal(await tab.moves(), "h8");
  const choosing = { opening: "swap2", moves: "h8 i9 j8" };
  assert.equal(await buttonsWith(choosing), "Take Black,Take White,Add two");
  assert.equal(await buttonsWith({ opening: "", mode: "replay" }), "");
  assert.match(await buttonsWith({ controls: "steps" }), /^First move,.*,Last move$/);
  const puzzle = { mode: "puzzle", moves: "", black: "h8 i8 j8", controls: "hint" };
  assert.equal(await buttonsWith(puzzle), "Hint");
});

inBrowsers("in the example, two boards play each other", async ({ serve, open }) => {
  const tab = await open(`${(await serve()).url}two-boards.html`);
  await tab.ready("#white");
  await tab.click("e5", "#white");
  for (const row of [1, 2, 3, 4, 5]) {
    await tab.click(`a${row} i9`, "#black");
    await tab.click(`c${row}`, "#white");
  }
  await tab.sees("Black wins", "[role=status]", "#white");
  assert.equal(await tab.text("output"), "a1 c1 a2 c2 a3 c3 a4 c4 a5");
  await tab.press("New game");
  assert.deepEqual([await tab.moves("#black"), await tab.moves("#white")], ["", ""]);
  assert.equal(await tab.text("output"), "");
});

inChromium("`moves` reads back as it was set, less an opening's choices", async (bench) => {
  const tab = await openArticle(
    bench,
    `<wuziqi-board id="a" black="h8" turn="white" moves="g7 a1"></wuziqi-board>
    <wuziqi-board id="b" mode="replay" opening="yamaguchi" rule="renju"
      moves="h8 h9 h10 2 white g9 a1 b3 b3"></wuziqi-board>`,
  );
  await Promise.all([tab.ready("#a"), tab.ready("#b")]);
  assert.deepEqual([await tab.moves("#a"), await tab.moves("#b")], ["g7 a1", "h8 h9 h10 g9 b3"]);
});

inChromium(
  "a slip in the look keeps the game, and setting `moves` leaves a saved one",
  async (bench) => {
    const tab = await openArticle(bench, '<wuziqi-board save="slip"></wuziqi-board>');
    await tab.ready();
    const seen = await onBoard(tab, async (board) => {
      board.play("h8");
      board.setAttribute("theme", "blue");
      const code = await board.ready.catch((error) => error.code);
      board.setAttribute("theme", "paper");
      await board.ready;
      const kept = board.moves;
      board.moves = "";
      await board.ready;
      return [code, kept, board.moves];
    });
    assert.deepEqual(seen, ["bad-attribute", "h8", ""]);
  },
);

inChromium(
  "a replay follows the record through a choice, in the record's colours",
  async (bench) => {
    const tab = await openArticle(
      bench,
      `<wuziqi-board id="a" mode="replay" opening="swap2" moves="h8 i9 j9 white k9" at="3"></wuziqi-board>
    <wuziqi-board id="b" mode="replay" at="0"><script type="text/plain">(;AB[aa];W[hh])</script></wuziqi-board>`,
    );
    await Promise.all([tab.ready("#a"), tab.ready("#b")]);
    await tab.page.$$eval("wuziqi-board", ([a, b]) => [a.play("k9"), b.play("h8")]);
    assert.deepEqual(await tab.events(), [
      { type: "move", id: "a", move: "k9", colour: "white" },
      { type: "move", id: "b", move: "h8", colour: "white" },
    ]);
  },
);
