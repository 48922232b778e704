import "./support.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { graded, lesson } from "../../www/features/puzzles/collection";
import { isSolved } from "../../www/features/puzzles/course";
import { currentStreak, puzzleOfDay } from "../../www/features/puzzles/daily";
import { Scoring } from "../../www/features/puzzles/scoring";
import { today } from "../../www/lib/days";
import { mergePractice, readPractice, recordRun, recordSlips } from "../../www/library/practice";
import {
  dropPuzzle,
  isBeingSaved,
  keepPuzzle,
  readProgress,
  recordSolved,
} from "../../www/library/puzzle-progress";

const PUZZLES = "wuziqi:puzzles";
const OWN = { link: "g1.PPFAAABx5B58CxyBp9CxW89CBdCfeGaD", goal: "defend" };
let stored;
let isFull;

beforeEach(() => {
  stored = new Map();
  isFull = false;
  const value = {
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, text) {
      if (isFull) throw new DOMException("", "QuotaExceededError");
      stored.set(key, text);
    },
  };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
});

test("a write that failed is made later on top of another tab's progress", () => {
  recordSolved("first");
  isFull = true;
  recordSolved("held");
  assert.deepEqual([readProgress().solved, isBeingSaved()], [["first", "held"], false]);
  const theirs = { ...JSON.parse(stored.get(PUZZLES)), solved: ["first", "theirs"] };
  stored.set(PUZZLES, JSON.stringify(theirs));
  isFull = false;
  recordSolved("last");
  assert.deepEqual(JSON.parse(stored.get(PUZZLES)).solved, ["first", "theirs", "held", "last"]);
  assert.equal(isBeingSaved(), true);
});

test("Remove and Undo keep a saved puzzle's place and its solved mark", () => {
  const other = { link: "other", goal: "win" };
  keepPuzzle(OWN);
  keepPuzzle(other);
  recordSolved(OWN.link);
  const putBack = dropPuzzle(OWN);
  assert.deepEqual(readProgress().own, [other]);
  putBack();
  assert.deepEqual(readProgress().own, [OWN, other]);
  assert.equal(isSolved(readProgress(), OWN), true);
});

test("the daily puzzle is credited to the day on which it was begun", ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: new Date(2030, 2, 1, 23, 59) });
  const day = today();
  const scoring = new Scoring({ puzzle: puzzleOfDay(day), day });
  mock.timers.tick(120_000);
  scoring.solved();
  const { days } = readPractice();
  assert.deepEqual([today(), Object.keys(days)], [day + 1, [`${day}`]]);
  assert.deepEqual([readProgress().daily, currentStreak(days, today())], [day, 1]);
});

test("a puzzle from a link leaves no trace unless it is saved or set as homework", () => {
  const passing = new Scoring({ puzzle: OWN });
  passing.missed("refuted");
  passing.solved();
  assert.equal(stored.size, 0);
  new Scoring({ puzzle: OWN, task: { index: 0 } }).solved();
  assert.deepEqual(readProgress().solved, [OWN.link]);
});

test("the first release's progress opens whole, and stays in its format", () => {
  const old = { solved: ["ot9wa4", OWN.link], due: { x: 20_000 }, own: [OWN], daily: 20_001 };
  stored.set(PUZZLES, JSON.stringify({ version: 1, ...old }));
  assert.deepEqual(readProgress(), old);
  assert.equal(isSolved(old, lesson[0]), true);
  assert.equal(currentStreak(readPractice().days, 20_002), 1);
  recordSolved(graded[0].id);
  const solved = [...old.solved, graded[0].id];
  assert.deepEqual(JSON.parse(stored.get(PUZZLES)), { version: 1, ...old, solved });
});

test("version 1 of the record of practice still opens", () => {
  const text = readFileSync("tests/unit/frozen/practice-1.json", "utf8");
  stored.set("wuziqi:practice", text);
  assert.deepEqual({ version: 1, ...readPractice() }, JSON.parse(text));
  assert.equal(currentStreak(readPractice().days, 21_975), 2);
});

test("a game counts once among the reviews, and a backup doubles nothing", () => {
  recordSlips("a", ["missed-three"]);
  recordSlips("a", ["missed-block"]);
  recordRun(7);
  recordRun(3);
  const mine = readPractice();
  assert.deepEqual([mine.bestRun, mine.reviews.map(({ slips }) => slips)], [7, [["missed-block"]]]);
  assert.deepEqual(mergePractice(mine, mine), mine);
  const theirs = JSON.parse(readFileSync("tests/unit/frozen/practice-1.json", "utf8"));
  const { bestRun, days, reviews, rule } = mergePractice(mine, theirs);
  assert.deepEqual([bestRun, days, reviews.length, rule], [12, theirs.days, 3, "freestyle"]);
});
