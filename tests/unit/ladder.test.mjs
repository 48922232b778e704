import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeRecords, parseRecord, withResult } from "../../www/store/things/record";
import { ladderAfter } from "../../www/wasm/play";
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
  const { rungs, next } = ladderAfter(parseRecord(JSON.parse(frozen)).results);
  assert.deepEqual([rungs.find(({ win }) => win).win.moves, next], [11, 3]);
  const flaws = [
    { outcome: "victory" },
    { level: -1 },
    { strength: "300" },
    { helped: 1 },
    { moves: 1e6 },
  ];
  for (const results of [undefined, [null], ...flaws.map((flaw) => [game(2, "win", flaw)])])
    assert.throws(() => parseRecord({ results }));
});
