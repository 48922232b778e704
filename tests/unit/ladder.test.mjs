import assert from "node:assert/strict";
import { test } from "node:test";
import { levelRating, ratingOf } from "../../www/screens/ladder/rating";
import { bestWin, kindOf, nextLevel, stepDown, tally } from "../../www/screens/ladder/standing";
import { mergeRecords, parseRecord, withResult } from "../../www/store/things/record";
import "./support.mjs";

let count = 0;
function game(level, outcome, more = {}) {
  count++;
  return {
    id: `g${count}`,
    at: count,
    level,
    kind: "freestyle",
    outcome,
    helped: false,
    moves: 10,
    ...more,
  };
}
const times = (length, make) => Array.from({ length }, make).flat();

test("the next level is the one above the highest beaten, and never Random", () => {
  assert.equal(nextLevel([]), 1);
  assert.equal(nextLevel([game(4, "win", { helped: true }), game(1, "win"), game(6, "draw")]), 5);
  assert.equal(nextLevel([game(7, "win")]), undefined);
});

test("a small board or another length of row beats no level, and gives no rating", () => {
  const rules = { width: 15, height: 15, k: 5, rule: "renju" };
  assert.equal(kindOf(rules), "renju");
  for (const change of [{ k: 4 }, { height: 12 }]) {
    const results = [game(7, "win", { kind: kindOf({ ...rules, ...change }) })];
    assert.deepEqual(
      [nextLevel(results), bestWin(results, 7), ratingOf(results)],
      [1, undefined, undefined],
    );
  }
});

test("the best win is the shortest without help", () => {
  const results = [{ moves: 5, helped: true }, { moves: 12 }, { moves: 9 }].map((more) =>
    game(2, "win", more),
  );
  assert.equal(bestWin(results, 2), results[2]);
  assert.deepEqual(tally(results), { win: 3, helpedWins: 1, loss: 0, draw: 0 });
});

test("an easier level is offered after each third loss in a row, down to Beginner", () => {
  const after = (losses, level) =>
    stepDown([game(level, "win"), ...times(losses, () => game(level, "loss"))]);
  assert.deepEqual(
    [0, 2, 3, 4, 6].map((losses) => after(losses, 3)),
    [undefined, undefined, 2, undefined, 2],
  );
  assert.equal(after(3, 1), undefined);
  assert.equal(stepDown([game(4, "loss"), game(3, "loss"), game(3, "loss")]), undefined);
});

test("the rating settles where the results put it", () => {
  const even = times(50, () => [game(5, "win"), game(5, "loss")]);
  assert.ok(Math.abs(ratingOf(even).value - levelRating(5)) <= 10);
  const tenToOne = times(9, () => [...times(10, () => game(2, "win")), game(2, "loss")]);
  assert.ok(Math.abs(ratingOf(tenToOne).value - levelRating(3)) <= 10);
  // Only the latest hundred count.
  assert.deepEqual(ratingOf([...tenToOne, ...even]), ratingOf(even));
});

test("a rating is provisional at first, ignores helped games, and cannot be farmed on Random", () => {
  assert.equal(ratingOf([game(7, "win", { helped: true })]), undefined);
  const [won, lost] = ["win", "loss"].map((outcome) => ratingOf([game(2, outcome)]));
  assert.ok(lost.value < levelRating(2) && levelRating(2) < won.value);
  assert.equal(won.provisional, true);
  const farmed = ratingOf(times(100, () => game(0, "win")));
  assert.deepEqual([farmed.provisional, farmed.value < levelRating(3)], [false, true]);
});

test("a game counts as it first ended, and a win after taking that back is helped", () => {
  const loss = game(2, "loss");
  const win = { ...loss, outcome: "win", at: loss.at + 1 };
  const { results } = [loss, loss, win, win].reduce(withResult, { results: [] });
  assert.deepEqual(results, [loss, { ...win, helped: true }]);
});

test("merging two records keeps each game once", () => {
  const [one, two, three] = times(3, () => game(2, "win"));
  assert.deepEqual(mergeRecords({ results: [one, three] }, { results: [one, two] }).results, [
    one,
    two,
    three,
  ]);
});

test("a stored record of version 1 is read, and a damaged one is not", () => {
  const frozen =
    '{"version":1,"results":[{"id":"k3x","at":1798276800000,"level":2,"kind":"renju","outcome":"win","helped":false,"moves":11}]}';
  assert.equal(bestWin(parseRecord(JSON.parse(frozen)).results, 2).moves, 11);
  for (const results of [undefined, [null], [game(2, "victory")]])
    assert.throws(() => parseRecord({ results }));
});
