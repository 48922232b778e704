import "./support.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { graded, lesson, readGame } from "../../www/features/puzzles/collection";
import { filtered, following } from "../../www/features/puzzles/course";
import {
  currentStreak,
  isOnTime,
  longestStreak,
  puzzleOfDay,
  resultText,
} from "../../www/features/puzzles/daily";
import { homeworkAt, nextTask } from "../../www/features/puzzles/homework";
import { homeworkParams } from "../../www/features/puzzles/homework-address";
import { PENALTY_MS, RUN_MS, Run } from "../../www/features/puzzles/run";
import { themeOf, weaknesses } from "../../www/features/puzzles/weakness";
import { dayName, dayNamed, monthStart } from "../../www/lib/days";
import { UNTRIED } from "../../www/library/practice";

const progress = (changes) => ({ solved: [], due: {}, own: [], daily: 0, ...changes });
const ON_TIME = { ...UNTRIED, solved: true, onTime: true };
const LATE = { ...UNTRIED, solved: true };
const FREESTYLE = { rule: "freestyle" };

test("days have names, and months their first days", () => {
  assert.equal(dayName(dayNamed("2028-02-29")), "2028-02-29");
  for (const bad of ["2030-02-30", "2030-3-1", "1969-12-31", "", "today"]) {
    assert.equal(dayNamed(bad), undefined, bad);
  }
  assert.equal(dayName(monthStart(dayNamed("2030-12-31"), 1)), "2031-01-01");
});

test("the daily puzzle is never Renju, and none returns within three months", () => {
  const season = Array.from({ length: 92 }, (_, index) => puzzleOfDay(21_900 + index));
  assert.equal(new Set(season).size, season.length);
  assert.deepEqual([...new Set(season.map(({ rule }) => rule))], ["freestyle"]);
});

test("a streak lives until midnight, and a late solution does not mend it", () => {
  const days = { 1: ON_TIME, 2: ON_TIME, 3: ON_TIME, 4: LATE, 5: ON_TIME, 6: ON_TIME };
  assert.deepEqual(
    [6, 7, 8].map((today) => currentStreak(days, today)),
    [2, 2, 0],
  );
  assert.equal(longestStreak(days), 3);
  assert.equal(longestStreak({}), 0);
});

test("a day's puzzle is on time if it was begun on its day, until the next day ends", () => {
  const begun = { ...UNTRIED, onTime: true };
  assert.equal(isOnTime(10, 10), true);
  assert.equal(isOnTime(10, 11), false);
  assert.equal(isOnTime(10, 11, begun), true);
  assert.equal(isOnTime(10, 12, begun), false);
});

test("a shared result tells how it went, and nothing of the puzzle", () => {
  const day = dayNamed("2030-03-02");
  const days = { [day - 1]: ON_TIME, [day]: { ...ON_TIME, misses: 2 } };
  assert.equal(
    resultText("en", day, days),
    "Wuziqi puzzle of the day, Mar 2, 2030\n❌❌✅\nSolved in 3 tries\n2 days in a row",
  );
  assert.match(resultText("en", day, { [day]: { ...LATE, hints: 1 } }), /💡✅\nSolved with help$/);
});

test("a run gets harder, charges for a miss, and counts nothing after its time", () => {
  const run = new Run(0, () => 0.99);
  run.finish(true, 1000);
  run.finish(false, 2000);
  assert.equal(run.timeLeft(2000), RUN_MS - 2000 - PENALTY_MS);
  run.finish(true, RUN_MS - PENALTY_MS);
  assert.deepEqual([run.score, run.results.length], [1, 2]);

  const whole = new Run(0, () => 0.5);
  while (!whole.isOver(0)) whole.finish(true, 0);
  const numbers = whole.results.map(({ puzzle }) => puzzle.number);
  assert.ok(numbers.length > 30 && numbers.every((number, at) => number > (numbers[at - 1] ?? 0)));
  assert.ok(whole.results.every(({ puzzle }) => puzzle.rule === "freestyle"));
});

test("Next gives no Renju unasked, and keeps to a chosen theme", () => {
  const walk = (filter) => {
    const done = progress();
    const seen = [];
    for (let puzzle = filtered(filter)[0]; puzzle; puzzle = following(puzzle, done, filter)) {
      done.solved.push(puzzle.id);
      seen.push(puzzle);
    }
    return seen;
  };
  assert.deepEqual(
    walk(FREESTYLE),
    graded.filter(({ rule }) => rule === "freestyle"),
  );
  assert.deepEqual(
    walk({ rule: "both", theme: "vcf" }),
    graded.filter(({ theme }) => theme === "vcf"),
  );
});

test("a missed puzzle comes before a new one, and a skipped step after the last", () => {
  const [first, , , missed] = filtered(FREESTYLE);
  assert.equal(following(first, progress({ due: { [missed.id]: 0 } }), FREESTYLE), missed);
  const solved = lesson.filter((step) => step !== lesson[3]).map(({ id }) => id);
  assert.equal(following(lesson[9], progress({ solved }), FREESTYLE), lesson[3]);
});

test("a mistake recurs when it is made in two games, and has puzzles", () => {
  const games = [
    ["missed-three", "missed-block"],
    ["missed-three", "missed-five", "missed-five", "lost-ground"],
    ["missed-block", "missed-three", "lost-ground"],
  ];
  assert.deepEqual(weaknesses(games.map((slips) => ({ slips }))), [
    { slip: "missed-three", theme: "stop-three", games: 3 },
    { slip: "missed-block", theme: "block-four", games: 2 },
  ]);
  assert.equal(themeOf("constructor"), undefined);
});

const itemOf = (puzzle) => ({ link: readGame(puzzle, (game) => game.link()), goal: puzzle.goal });

test("homework keeps its order, and knows the collection's puzzles again", () => {
  const own = { link: "g1.PPFAAABx5B58CxyBp9CxW89CBdCfeGaD", goal: "defend" };
  const homework = homeworkAt(homeworkParams([itemOf(graded[200]), own, itemOf(graded[3])], " A "));
  assert.deepEqual(homework.puzzles, [graded[200], own, graded[3]]);
  assert.equal(homework.title, "A");
  const solved = progress({ solved: [graded[3].id] });
  assert.deepEqual(
    [undefined, 0, 1].map((after) => nextTask(homework, solved, after)),
    [0, 1, 0],
  );
});

test("homework that is cut off anywhere is refused", () => {
  const params = homeworkParams([itemOf(graded[0]), itemOf(graded[1])]);
  for (let length = 0; length < params.set.length; length++) {
    const cut = { ...params, set: params.set.slice(0, length) };
    assert.throws(
      () => homeworkAt(cut),
      ({ code }) => typeof code === "string",
    );
  }
});
