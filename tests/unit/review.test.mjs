import assert from "node:assert/strict";
import { test } from "node:test";
import { Words } from "../../www/play/attempt/words";
import { goalOf, reasonOverlay, remedy, sentence } from "../../www/screens/review/explain";
import { stepAfterLoss } from "../../www/screens/review/next-step";
import { GameReview } from "../../www/screens/review/state";
import { practice } from "../../www/store/things/practice";
import { visit } from "../../www/ui/navigation";
import { Game } from "../../www/wasm/play";
import { until } from "./page.mjs";
import { at, VIEW_OPTIONS } from "./support.mjs";

/** Black lets White's three on the third row become five, from a good position. */
const IGNORED_THREE = "h8 c3 d4 d3 h7 e3 a15 f3 g3 b3";
const words = new Words(new Game(), VIEW_OPTIONS);

function gameOf(moves) {
  const game = new Game();
  game.setMoves(moves);
  return game;
}

test("a review can be stopped and run again, and notes the user's mistakes", async () => {
  const review = GameReview.of(gameOf(IGNORED_THREE), "black");
  review.start();
  review.cancel();
  assert.deepEqual([review.isDone, review.job.value, review.at], [false, undefined, 10]);
  await review.start();
  const [first] = review.moments;
  assert.deepEqual([review.isDone, review.at, goalOf(first)], [true, 7, "defend"]);
  assert.equal(sentence(words, first, "black"), "You left White’s open three unanswered.");
  assert.equal(sentence(words, first), "Black left White’s open three unanswered.");
  assert.match(remedy(words, first), /^Playing [bf]3.* would have stopped it/);
  assert.ok(practice.value.reviews[0].slips.includes("missed-three"));
  assert.equal(GameReview.of(gameOf(IGNORED_THREE), "black"), review);
});

test("the end of a lost game names the mistake, and leads to it", async () => {
  const step = await stepAfterLoss(gameOf(IGNORED_THREE), "black");
  assert.equal(step.text, "You missed a three.");
  step.run();
  const { screen, params } = visit.value;
  assert.deepEqual([screen, params.move, params.focus], ["review", "7", "7"]);
});

test("a three that is ignored in a lost game is named, and asks only for a better move", async () => {
  const review = GameReview.of(gameOf("h8 g7 i6 h5 j8 i8 k7 j6 k9 l6 l10 k8 m11 i7 n12"));
  review.start();
  const moment = await until(() => review.isDone && review.momentAt(12));
  assert.equal(sentence(words, moment), "White left Black’s open three unanswered.");
  assert.match(remedy(words, moment), /would have held out longer/);
  assert.equal(goalOf(moment), "improve");
});

test("an estimate names the shape at stake, and Show why marks it", () => {
  const rows = [["g8", "h8", "i8"].map(at)];
  const moment = (kind, owner) => ({
    ...{ side: "black", kind: "mistake", slip: "lost-ground", moves: null, better: [at("g8")] },
    cause: { kind, of: { owner, kind: "open-three", point: at("g8"), rows } },
  });
  const reasons = [
    ["allowed", "white", "White can now make an open three."],
    ["overlooked", "white", "A point where White can make an open three was left free."],
    ["overlooked", "black", "There was a chance to make an open three."],
  ];
  for (const [kind, owner, reason] of reasons) {
    const said = sentence(words, moment(kind, owner), "black");
    assert.equal(said, `You gave White much better chances. ${reason}`);
    assert.deepEqual(reasonOverlay(moment(kind, owner)).lines[0].points, rows[0]);
  }
  assert.match(sentence(words, { ...moment(), move: 1, cause: null }), /Start near the centre/);
});
