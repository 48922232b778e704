import assert from "node:assert/strict";
import { test } from "node:test";
import { Follower } from "../../www/features/explorer/follower";
import { missedLines } from "../../www/features/explorer/missed-lines";

const settle = () => new Promise((resolve) => setTimeout(resolve));

/** An index and look-ups that end when the test says so. */
function rig() {
  const indexes = [];
  const lookUps = [];
  const follower = new Follower(() => {});
  const ask = (indexName, lookUpName) =>
    follower.ask({
      indexName,
      lookUpName,
      index(progress) {
        const call = { progress, cancel: () => call.finish(null) };
        call.result = new Promise((finish, fail) => Object.assign(call, { finish, fail }));
        indexes.push(call);
        return call;
      },
      lookUp: () => new Promise((answer) => lookUps.push({ name: lookUpName, answer })),
    });
  return { follower, ask, indexes, lookUps };
}

test("an answer for a position that she has left is never shown", async () => {
  const { follower, ask, indexes, lookUps } = rig();
  for (const position of ["one", "two", "three"]) ask("book", position);
  lookUps[0].answer("of one");
  await settle();
  assert.equal(follower.answer, undefined);
  lookUps[1].answer("of three");
  await settle();
  assert.equal(follower.answer, "of three");
  assert.deepEqual([indexes.length, lookUps.map(({ name }) => name)], [1, ["one", "three"]]);
});

test("the position is looked up again as the index grows, and a failure is told", async () => {
  const { follower, ask, indexes, lookUps } = rig();
  ask("book", "one");
  lookUps[0].answer("nothing yet");
  await settle();
  indexes[0].progress(0.5);
  lookUps[1].answer("half");
  await settle();
  assert.deepEqual([follower.answer, follower.share, follower.isIndexing], ["half", 0.5, true]);
  ask("edited book", "one");
  indexes[1].fail("gone");
  await settle();
  assert.deepEqual(
    [follower.answer, follower.failure, follower.isIndexing],
    ["half", "gone", false],
  );
});

test("missed lines, as version 1 stored them, are read and then cleared", () => {
  const stored = new Map([
    ["wuziqi:drill:f1:white:14vfpje", '{"version":1,"lines":[[{"x":7,"y":5}]]}'],
  ]);
  globalThis.localStorage = {
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
  };
  const missed = missedLines("f1", "white", "position");
  assert.deepEqual(missed.read(), [[{ x: 7, y: 5 }]]);
  missed.write([]);
  assert.equal(stored.size, 0);
});
