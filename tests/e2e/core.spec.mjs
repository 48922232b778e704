// dist/core.js, the public interface with no DOM.
import { mock } from "node:test";
import { assert, inNode } from "./harness/index.mjs";

async function core() {
  const module = await import("../../dist/core.js");
  await module.init();
  return module;
}
/** Runs calls on a clock that moves only when it is read, so that no machine is too slow. */
async function onSteadyClock(run) {
  let ms = 0;
  const clock = mock.method(performance, "now", () => ms++);
  try {
    return await run();
  } finally {
    clock.mock.restore();
  }
}

/** The names on a class and on those that it extends. */
function methods(type) {
  const inherited = Object.getPrototypeOf(type).prototype
    ? methods(Object.getPrototypeOf(type))
    : [];
  const names = new Set([...inherited, ...Object.getOwnPropertyNames(type.prototype)]);
  return [...names].filter((name) => name !== "constructor").sort();
}

inNode("core exposes the promised names and no others", async () => {
  const { Game, Engine, ...rest } = await core();
  assert.deepEqual(Object.keys(rest), ["init"]);
  assert.deepEqual(methods(Game), [
    "cells",
    "choose",
    "click",
    "comment",
    "forbidden",
    "goTo",
    "height",
    "info",
    "leftOut",
    "opening",
    "redo",
    "reset",
    "status",
    "undo",
    "variations",
    "warnings",
    "width",
    "write",
  ]);
  assert.deepEqual(methods(Engine), ["analyse", "review", "search", "solve"]);
});

inNode("core plays, reads and writes", async () => {
  const { Game } = await core();
  const game = new Game({ width: 4, height: 3, k: 3 });
  const clicks = [
    [NaN, 0],
    [1.5, 0],
    [-1, 0],
    [4, 0],
    [1, 0],
    [1, 0],
  ].map((point) => game.click(...point));
  assert.deepEqual(clicks, [
    "off-board",
    "off-board",
    "off-board",
    "off-board",
    "played",
    "occupied",
  ]);
  const [copy] = Game.read(new TextEncoder().encode(game.write("sgf")).buffer);
  assert.deepEqual(copy.cells(), game.cells());
  assert.deepEqual(copy.status(), { turn: "white", result: null, line: [], moves: 1 });
  assert.deepEqual(copy.warnings(), []);
  assert.match(Game.read("h8 i9 h8")[0].warnings()[0].message, /h8/);
});

inNode("core searches, solves and reviews", async () => {
  const { Game, Engine } = await core();
  const engine = new Engine();
  const [game] = Game.read("h8 a1 i8 a3 j8 a5 k8 g8");
  const found = await engine.search(game, { nodes: 5000 });
  assert.deepEqual(Object.keys(found), [
    "move",
    "score",
    "chance",
    "proven",
    "line",
    "depth",
    "nodes",
  ]);
  assert.deepEqual([found.move, found.proven], [{ x: 11, y: 7 }, "win"]);
  assert.equal((await onSteadyClock(() => engine.solve(game))).verdict, "win");

  const [missed] = Game.read("h8 a1 i8 a2 j8 a3 k8 a4 o15 a5");
  const moments = await onSteadyClock(() => engine.review(missed, { timeMs: 1000 }));
  assert.ok(
    moments.some(({ move, kind }) => move === 9 && kind === "missed-win"),
    JSON.stringify(moments),
  );
});

inNode("core analyses up to ten lines, no two symmetric", async () => {
  const { Game, Engine } = await core();
  const engine = new Engine();
  const [column] = Game.read("h8 h9 h10 h11");
  const lines = await engine.analyse(column, { lines: 10, nodes: 100_000 });
  assert.deepEqual(Object.keys(lines[0]), ["move", "score", "chance", "proven", "line"]);
  const folded = lines.map(({ move }) => `${Math.abs(move.x - 7)},${move.y}`);
  assert.equal(new Set(folded).size, 10);
  const scores = lines.map(({ score }) => score);
  assert.deepEqual(
    scores,
    scores.toSorted((a, b) => b - a),
  );

  const [openFour] = Game.read("e8 a1 f8 a15 g8 o2 h8");
  const lost = await onSteadyClock(() => engine.analyse(openFour, { lines: 3 }));
  assert.deepEqual(new Set(lost.map(({ proven }) => proven)), new Set(["loss"]));
  assert.throws(() => engine.analyse(column, { lines: 11 }), { code: "bad-option" });
});

inNode("400 engines that are all kept, and all used, do not run out of memory", async () => {
  const { Game, Engine } = await core();
  const [game] = Game.read("h8 a1 i8 a3 j8 a5 k8 g8");
  const engines = Array.from({ length: 400 }, () => new Engine());
  for (const engine of engines) {
    assert.deepEqual((await engine.search(game, { nodes: 100 })).move, { x: 11, y: 7 });
  }
});

inNode("core throws errors with codes", async () => {
  const { Game, Engine } = await core();
  assert.throws(() => new Game({ width: 2 }), { code: "bad-size" });
  assert.throws(() => new Game(15), { code: "bad-option" });
  assert.throws(
    () => Game.read("no game here"),
    (error) => typeof error.code === "string",
  );
  assert.throws(() => new Engine().search({}), { code: "bad-game" });
  assert.throws(() => new Engine().search(new Game(), { level: 9 }), { code: "bad-option" });
});

inNode("core gives a record's names, comments and variations", async () => {
  const { Game } = await core();
  const root = "SZ[15]RU[Renju]PB[One]PW[Two]EV[Cup]RO[3]DT[2020-01-02]RE[W+R]GN[Final]";
  const [game] = Game.read(`(;${root};B[hh](;W[hg]C[Direct])(;W[ig]C[Indirect];B[aa];W[]))`);
  const names = { black: "One", white: "Two", event: "Cup", round: "3", date: "2020-01-02" };
  assert.deepEqual(game.info(), { ...names, result: "white", title: "Final" });
  assert.equal(game.comment(), "Direct");
  assert.equal(game.goTo([0]), true);
  assert.deepEqual(game.variations(), [
    { x: 7, y: 6 },
    { x: 8, y: 6 },
  ]);
  assert.deepEqual(
    [game.goTo([0, 1]), game.goTo([0, 2]), game.comment()],
    [true, false, "Indirect"],
  );
  assert.deepEqual([game.goTo([0, 1, 0]), game.variations()], [true, ["pass"]]);
  for (const path of [undefined, "0", [-1], [0.5]]) {
    assert.throws(() => game.goTo(path), { code: "bad-option" });
  }
});

inNode("core advises only what the opening allows, with a chance beside the score", async () => {
  const { Game, Engine } = await core();
  const [engine, pro, swap] = [
    new Engine(),
    new Game({ opening: "pro" }),
    new Game({ opening: "swap-first" }),
  ];
  for (const y of [7, 6]) pro.click(7, y);
  const { move, score, chance } = await engine.search(pro, { nodes: 5000 });
  assert.equal(pro.click(move.x, move.y), "played");
  assert.ok(Math.abs(chance - 1 / (1 + Math.exp(-score / 256))) < 1e-6);
  swap.click(3, 3);
  assert.throws(() => engine.search(swap), { code: "must-choose" });
});
