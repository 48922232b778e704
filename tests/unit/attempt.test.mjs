import assert from "node:assert/strict";
import { test } from "node:test";
import { momentCard } from "../../www/features/review/card";
import { Attempt } from "../../www/play/attempt/attempt";
import { ready } from "../../www/play/attempt/examiner";
import { Words } from "../../www/play/attempt/words";
import { Zoom } from "../../www/play/attempt/zoom";
import { sceneOf } from "../../www/view/scene-of";
import { Game } from "../../www/wasm/play";
import { at, VIEW_OPTIONS } from "./support.mjs";

const points = (list) => list.split(" ").map(at);

function gameOf(moves, options = {}) {
  const game = new Game(options);
  game.setMoves(moves);
  return game;
}

/** An attempt whose examiner always says the same, and a way to use it as a reader does. */
function posed(game, { finding, advice }) {
  const misses = [];
  let wake = () => {};
  const listener = { changed: () => wake(), missed: (how) => misses.push(how) };
  const examiner = { judge: () => ready(finding), hint: () => ready(advice) };
  const attempt = new Attempt(game, "win", listener, { examiner, moves: 2 });
  const text = () => attempt.text(VIEW_OPTIONS);
  const settled = async () => {
    while (/…$/.test(text())) await new Promise((resolve) => (wake = resolve));
    return text();
  };
  return {
    attempt,
    misses,
    overlay: () => attempt.scene(VIEW_OPTIONS).overlay,
    play: (name) => attempt.play(at(name)) && settled(),
    async press(name) {
      const action = attempt.actions("en").find(({ label }) => label === name);
      await action.run();
      return settled();
    },
  };
}

const THREE = "h8 a1 i8 a15 j8 o1";

test("a refutation shows three stones, and the rest a step at a time", async () => {
  const line = points("b2 b3 c2 c3 d2 d3 e2");
  const go = posed(gameOf(THREE), { finding: { ruling: "loses", moves: 4, line } });
  assert.match(await go.play("m3"), /White now wins in 4 moves/);
  assert.equal(go.overlay().stones.length, 3);
  go.attempt.key("ArrowRight");
  assert.equal(go.overlay().stones.length, 4);
  go.attempt.key("End");
  assert.deepEqual([go.overlay().stones.length, go.misses], [7, ["refuted"]]);
});

test("a slower win is turned down in words, and is no failure", async () => {
  const go = posed(gameOf(THREE), { finding: { ruling: "slower", proven: true, line: [] } });
  assert.equal(await go.play("m3"), "That wins too, but more slowly. Find the win in 2 moves.");
  assert.equal(await go.press("Try again"), "Black to play and win in 2 moves.");
  assert.deepEqual([go.attempt.game.moves(), go.misses], [THREE, []]);
});

test("the move that Answer named is accepted, whatever a second look says", async () => {
  const advice = { line: points("g8 f8 k8") };
  const go = posed(gameOf(THREE), { finding: { ruling: "unknown", line: [] }, advice });
  assert.match(await go.press("Answer"), /starts at g8/);
  await go.press("Try again");
  assert.match(await go.play("g8"), /^Good\. White answers at f8/);
});

test("a line that rests on a foul says that the block is forbidden, and marks it", async () => {
  const trap = { point: at("h8"), foul: "double-three", after: 3 };
  const advice = { line: points("b1 c1 l12 a2 h8"), trap };
  const go = posed(gameOf("f8 i9 g8 j10 h7 k11 h6 a1 m13", { rule: "renju" }), { advice });
  assert.match(await go.press("Answer"), /Black may not block at h8: it is a forbidden point/);
  assert.deepEqual(
    go.overlay().marks.map(({ x, y, shape }) => ({ x, y, shape })),
    [{ ...at("h8"), shape: "cross" }],
  );
});

test("only a hint's last stage gives the move away", async () => {
  const clue = { kind: "along", ends: points("a8 o8") };
  const advice = { topic: { kind: "win", moves: 2 }, clue, line: points("g8") };
  const go = posed(gameOf(THREE), { advice });
  assert.match(await go.press("Hint"), /^You can force a win in 2 moves/);
  assert.match(await go.press("Hint"), /from a8 to o8/);
  assert.deepEqual(go.misses, []);
  assert.match(await go.press("Hint"), /g8/);
  await go.press("Hint");
  assert.deepEqual(go.misses, ["told"]);
});

test("the zoom holds the stones, widens with the play and never narrows", () => {
  const zoom = new Zoom();
  const first = zoom.cropOf(sceneOf(gameOf("h8 i9 h9")));
  assert.ok(first.left > 0 && first.left <= 5 && first.right >= 10 && first.right < 14);
  const wider = zoom.cropOf(sceneOf(gameOf("h8 i9 h9 l9")));
  assert.ok(wider.right >= 13 && wider.left <= first.left);
  assert.deepEqual(zoom.cropOf(sceneOf(gameOf("h8 i9 h9"))), wider);
});

test("a key moment says you, names the mistake, and hides its answer until it is tried", () => {
  const moment = {
    ...{ move: 8, side: "white", played: at("c3"), kind: "losing-move", slip: "missed-block" },
    ...{ proven: false, moves: 1, better: points("l8"), line: points("l8") },
    cause: { kind: "row", of: { kind: "four" } },
  };
  const words = new Words(gameOf(""), VIEW_OPTIONS);
  const card = (you, ...tried) => momentCard(words, moment, { you, tried: new Set(tried) });
  assert.deepEqual(card("white"), {
    title: "Missed block",
    place: "Move 8: White c3",
    text: "Black was one stone from winning, and you did not block.",
    note: "",
  });
  assert.match(card(undefined, 8).text, /White did not block\. Playing l8 would have stopped it/);
});
