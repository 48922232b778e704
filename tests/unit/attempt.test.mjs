// What the page says and marks in an attempt. Its rules are tested in Rust.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Attempt } from "../../www/play/attempt/attempt";
import { Zoom } from "../../www/play/attempt/zoom";
import { sceneOf } from "../../www/view/scene-of";
import { Game, loadPlay } from "../../www/wasm/play";
import { until } from "./page.mjs";
import { at, VIEW_OPTIONS } from "./support.mjs";

await loadPlay();

const THREE = "h8 a1 i8 a15 j8 o1";
const points = (list) => list.split(" ").map(at);

function gameOf(moves, options = {}) {
  const game = new Game(options);
  game.setMoves(moves);
  return game;
}

function posed(game = gameOf(THREE)) {
  const attempt = new Attempt(game, { goal: "win", moves: 2 }, () => {});
  const shown = () => attempt.present(VIEW_OPTIONS);
  const settled = () => until(() => !attempt.view.waiting && shown().text);
  return {
    attempt,
    overlay: () => shown().scene.overlay,
    play: (name) => attempt.apply({ play: at(name) }) && settled(),
    press(name) {
      attempt
        .actions("en")
        .find(({ label }) => label === name)
        .run();
      return settled();
    },
    /** Plays a move, and rules on it before the engine can. */
    ruled(name, changes) {
      const usual = { proven: true, line: [], moves: null, trap: null };
      attempt.apply({ play: at(name) });
      attempt.apply({ judged: { ...usual, missedFive: false, detour: false, ...changes } });
      return shown().text;
    },
  };
}

test("a refutation shows three stones, and the rest a step at a time", () => {
  const go = posed();
  const line = points("b2 b3 c2 c3 d2 d3 e2");
  assert.match(go.ruled("m3", { ruling: "loses", moves: 4, line }), /White now wins in 4 moves/);
  assert.equal(go.overlay().stones.length, 3);
  go.attempt.key("ArrowRight");
  assert.equal(go.overlay().stones.length, 4);
  go.attempt.key("End");
  assert.equal(go.overlay().stones.length, 7);
});

test("a slower win is turned down in words", async () => {
  const go = posed();
  const said = go.ruled("m3", { ruling: "slower" });
  assert.equal(said, "That wins too, but more slowly. Find the win in 2 moves.");
  assert.equal(await go.press("Try again"), "Black to play and win in 2 moves.");
  assert.match(go.ruled("m3", { ruling: "slower", missedFive: true }), /^You could make five now/);
});

test("a move that ran out of time is judged again on request", async () => {
  const go = posed();
  assert.match(go.ruled("g8", { ruling: "unknown" }), /ran out of time/);
  assert.match(await go.press("Think longer"), /^Good\. White answers at .+ Win in 1 more move/);
});

test("an occupied point is refused in words", async () => {
  assert.match(await posed().play("h8"), /h8/);
});

test("a first tap on a forbidden point says why, and asks for no second", () => {
  const { attempt, overlay } = posed(gameOf("f8 a1 g8 a15 h7 o1 h6 o15", { rule: "renju" }));
  const aimAt = (name) => {
    attempt.point({ ...at(name), kind: "aim" });
    return attempt.present(VIEW_OPTIONS).text;
  };
  assert.match(aimAt("h8"), /double three/);
  assert.equal(overlay().lines.length, 2);
  assert.match(aimAt("i8"), /^Tap again/);
});

test("a line that rests on a foul says that the block is forbidden, and marks it", () => {
  const go = posed(gameOf("f8 i9 g8 j10 h7 k11 h6 a1 m13", { rule: "renju" }));
  const trap = { point: at("h8"), foul: "double-three", after: 3 };
  const line = points("b1 c1 l12 a2 h8");
  go.attempt.apply("answer");
  go.attempt.apply({ advised: { topic: null, clue: null, line, trap, lost: false } });
  const { text } = go.attempt.present(VIEW_OPTIONS);
  assert.match(text, /starts at b1.+cannot be blocked at h8: it is a forbidden point/);
  const marks = go.overlay().marks.map(({ x, y, shape }) => ({ x, y, shape }));
  assert.deepEqual(marks, [{ ...at("h8"), shape: "cross" }]);
});

test("a hint gives the chance, then the row's stones, then the move", async () => {
  const go = posed();
  const shapes = () => go.overlay().marks.map(({ shape }) => shape);
  assert.match(await go.press("Hint"), /^You can force a win in 2 moves/);
  assert.deepEqual(shapes(), []);
  assert.match(await go.press("Hint"), /your marked stones, h8, i8, j8: the move adds/);
  assert.deepEqual([shapes(), go.overlay().lines], [Array(3).fill("triangle"), []]);
  assert.match(await go.press("Hint"), /[gk]8/);
  assert.equal(shapes().at(-1), "ring");
});

test("the zoom holds the stones, widens with the play and never narrows", () => {
  const zoom = new Zoom();
  const first = zoom.cropOf(sceneOf(gameOf("h8 i9 h9")));
  assert.ok(first.left > 0 && first.left <= 5 && first.right >= 10 && first.right < 14);
  const wider = zoom.cropOf(sceneOf(gameOf("h8 i9 h9 l9")));
  assert.ok(wider.right >= 13 && wider.left <= first.left);
  assert.deepEqual(zoom.cropOf(sceneOf(gameOf("h8 i9 h9"))), wider);
});
