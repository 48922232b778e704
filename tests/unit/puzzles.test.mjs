import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { dayName, dayNamed, monthStart, today } from "../../www/lib/days";
import { filterOf, posedAt, withTheme } from "../../www/screens/puzzles/address";
import { graded, idOf, ownPuzzle, puzzles, readGame } from "../../www/screens/puzzles/collection";
import * as daily from "../../www/screens/puzzles/daily";
import { homeworkAt, nextTask } from "../../www/screens/puzzles/homework";
import { homeworkParams } from "../../www/screens/puzzles/homework-address";
import { fetchPacks, knownPuzzles, PACKS } from "../../www/screens/puzzles/packs";
import { nextRated, ratingHistory, ratingText } from "../../www/screens/puzzles/rating";
import { PENALTY_MS, RUN_MS, Run } from "../../www/screens/puzzles/run";
import { duePuzzles, filtered, solvedCount } from "../../www/screens/puzzles/selection";
import { Solving } from "../../www/screens/puzzles/state";
import { upgradeProgress } from "../../www/screens/puzzles/upgrade";
import { themeOf, weaknesses } from "../../www/screens/puzzles/weakness";
import { standingOf } from "../../www/store/puzzle-results";
import { declarationOf } from "../../www/store/registry";
import { firstGoes } from "../../www/store/things/first-goes";
import {
  mergePractice,
  practice,
  recordRun,
  recordSlips,
  UNTRIED,
} from "../../www/store/things/practice";
import {
  dropPuzzle,
  keepPuzzle,
  mergeProgress,
  progress,
  recordAttempt,
} from "../../www/store/things/puzzles";
import { openedHomework } from "../../www/store/things/rooms";
import { loadPlay } from "../../www/wasm/play";
import { until } from "./page.mjs";
import "./support.mjs";

await loadPlay();

const DAY_MS = 86_400_000;
const ON_TIME = { ...UNTRIED, solved: true, onTime: true };
const LATE = { ...UNTRIED, solved: true };
const OLD_LINK = "g1.PPFAAABx5B58CxyBp9CxW89CBdCfeGaD";
const OWN = ownPuzzle(OLD_LINK, "defend");
const [NO_PROGRESS, NO_PRACTICE] = [progress.peek(), practice.peek()];

beforeEach(({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: new Date(2030, 2, 1, 12) });
  progress.set(NO_PROGRESS);
  practice.set(NO_PRACTICE);
  firstGoes.set({ goes: [] });
});

const solvingAt = (params) => new Solving(posedAt(params), filterOf(params));
const withDays = (days, easyDays = {}) => ({ days, easyDays });
const itemOf = (puzzle) => ({ link: readGame(puzzle, (game) => game.link()), goal: puzzle.goal });

/** Plays a free point, and gives it a ruling in the engine's place. */
function rule({ attempt }, ruling) {
  const empty = attempt.game.cells().indexOf(0);
  attempt.apply({ play: { x: empty % 15, y: Math.floor(empty / 15) } });
  const judged = { ruling, proven: true, line: [], moves: null, trap: null };
  attempt.apply({ judged: { ...judged, missedFive: false, detour: false } });
  if (ruling !== "solved") attempt.apply("undo");
}

async function copyAnswer({ attempt }) {
  while (attempt.view.state !== "solved") {
    attempt.apply(attempt.view.line ? { play: attempt.view.line.points[0] } : "answer");
    await until(() => !attempt.view.waiting);
  }
}

test("days have names, and months their first days", () => {
  assert.equal(dayName(dayNamed("2028-02-29")), "2028-02-29");
  for (const bad of ["2030-02-30", "2030-3-1", "1969-12-31", "", "today"]) {
    assert.equal(dayNamed(bad), undefined, bad);
  }
  assert.equal(dayName(monthStart(dayNamed("2030-12-31"), 1)), "2031-01-01");
  assert.equal(posedAt({ day: "2031-01-01" }), "unknown");
});

test("a day's puzzles are never Renju, and do not soon return", () => {
  for (const [isEasy, length, grades] of [
    [false, 92, [2, 3, 4]],
    [true, 25, [1]],
  ]) {
    const season = Array.from({ length }, (_, day) =>
      daily.puzzleOfDay({ day: 21_900 + day, isEasy }),
    );
    assert.equal(new Set(season).size, length);
    assert.ok(season.every(({ rule, grade }) => rule === "freestyle" && grades.includes(grade)));
    assert.ok(!isEasy || season.every(({ moves, theme }) => moves <= 2 && theme !== "double-four"));
  }
});

test("a streak takes either puzzle, lives until midnight, and is not mended late", () => {
  const days = withDays(
    { 1: ON_TIME, 2: LATE, 3: ON_TIME, 4: LATE, 5: ON_TIME },
    { 2: ON_TIME, 6: ON_TIME },
  );
  assert.deepEqual(
    [6, 7, 8].map((today) => daily.currentStreak(days, today)),
    [2, 2, 0],
  );
  assert.deepEqual([days, withDays({})].map(daily.longestStreak), [3, 0]);
  const begun = { ...UNTRIED, onTime: true };
  const cases = [[10], [11], [11, begun], [12, begun]];
  assert.deepEqual(
    cases.map((when) => daily.isOnTime(10, ...when)),
    [true, false, true, false],
  );
});

test("a shared result tells how it went, and nothing of the puzzle", () => {
  const day = dayNamed("2030-03-02");
  const text = (days) => daily.resultText(withDays(days), { day, isEasy: false });
  assert.equal(
    text({ [day - 1]: ON_TIME, [day]: { ...ON_TIME, misses: 2 } }),
    "Wuziqi puzzle of the day, Mar 2, 2030\n❌❌✅\nSolved in 3 tries\n2 days in a row",
  );
  assert.match(text({ [day]: { ...LATE, hints: 1 } }), /💡✅\nSolved with help$/);
  assert.match(text({ [day]: { ...LATE, told: true } }), /👀\nAnswer shown$/);
});

test("a day's puzzle is credited to the day on which it was begun", ({ mock }) => {
  const solving = solvingAt({ day: "2030-03-01", easy: "1" });
  mock.timers.tick(DAY_MS);
  rule(solving, "solved");
  assert.deepEqual(Object.keys(practice.value.easyDays), [`${today() - 1}`]);
  assert.equal(daily.currentStreak(practice.value, today()), 1);
});

test("a copied answer adds nothing to the streak, even after a reload or under another address", async () => {
  const { posed } = solvingAt({ day: "2030-03-01" });
  const { attempt } = solvingAt({ id: posed.puzzle.id });
  attempt.apply("answer");
  await until(() => attempt.view.state === "answered");
  rule(solvingAt({ day: "2030-03-01" }), "solved");
  await copyAnswer(solvingAt({ day: "2030-03-01", easy: "1" }));
  assert.equal(daily.dayState(practice.value, today()), "dayShown");
  assert.equal(daily.currentStreak(practice.value, today()), 0);
});

test("homework notes what each puzzle needed, and keeps it when the set is edited", async ({
  mock,
}) => {
  const set = (...list) => homeworkAt(homeworkParams(list.map(itemOf)));
  const homework = set(graded[0], graded[1], graded[2], puzzles[0]);
  const task = (index) =>
    new Solving({ puzzle: homework.puzzles[index], task: { homework, index } }, {});
  const outcomes = ({ puzzles }) => puzzles.map((puzzle) => progress.value.outcomes[idOf(puzzle)]);
  rule(task(0), "solved");
  rule(task(1), "loses");
  rule(task(1), "solved");
  const hinted = task(2);
  hinted.attempt.apply("hint");
  await until(() => !hinted.attempt.view.waiting);
  rule(hinted, "solved");
  await copyAnswer(task(3));
  assert.deepEqual(outcomes(homework), ["at-once", "after-tries", "with-hint", "answer-shown"]);
  assert.equal(nextTask(homework, progress.value), undefined);
  assert.equal(solvedCount(progress.value, homework.puzzles), 3);
  const edited = set(puzzles[0], graded[9], graded[1]);
  assert.deepEqual(outcomes(edited), ["answer-shown", undefined, "after-tries"]);

  await copyAnswer(task(0));
  rule(task(3), "solved");
  assert.deepEqual(outcomes(homework), ["at-once", "after-tries", "with-hint", "answer-shown"]);
  mock.timers.tick(DAY_MS);
  rule(task(3), "solved");
  assert.equal(outcomes(homework)[3], "after-tries");
});

test("a puzzle of a teacher's that is missed in homework returns, and is still recorded", ({
  mock,
}) => {
  const query = `${new URLSearchParams(homeworkParams([OWN]))}`;
  openedHomework.set({ sets: [query] });
  recordAttempt(OWN.link, "told", "answer-shown");
  mock.timers.tick(DAY_MS);
  assert.deepEqual(duePuzzles(progress.value), [OWN]);
  assert.ok(new Solving({ puzzle: OWN }, {}).isRecorded);
  openedHomework.set({ sets: [] });
});

test("neither a second tab nor midnight makes a solve of a shown answer", ({ mock }) => {
  const [{ id: one }, { id: other }] = graded;
  for (const id of [one, other]) recordAttempt(id, "told", "answer-shown");
  recordAttempt(one, "solved", "at-once");
  assert.equal(progress.value.outcomes[one], "answer-shown");
  mock.timers.tick(DAY_MS);
  recordAttempt(other, "solved", "answer-shown");
  assert.equal(progress.value.due[other], today() + 1);
});

test("homework keeps its order, knows its puzzles again, and is refused if cut off", () => {
  const params = homeworkParams(
    [itemOf(graded[200]), { ...OWN, link: OLD_LINK }, itemOf(graded[3])],
    " A ",
  );
  const homework = homeworkAt(params);
  assert.deepEqual([homework.puzzles, homework.title], [[graded[200], OWN, graded[3]], "A"]);
  recordAttempt(graded[3].id, "solved", "at-once");
  assert.deepEqual(
    [undefined, 0, 1].map((after) => nextTask(homework, progress.value, after)),
    [0, 1, 0],
  );
  for (let length = 0; length < params.set.length; length++) {
    const cut = { ...params, set: params.set.slice(0, length) };
    assert.throws(
      () => homeworkAt(cut),
      ({ code }) => typeof code === "string",
    );
  }
});

test("Next gives no Renju unasked, and keeps to a chosen theme", () => {
  const walk = (start) => {
    progress.set(NO_PROGRESS);
    const seen = [];
    for (let params = { ...start, id: filtered(filterOf(start))[0].id }; params; ) {
      seen.push(params.id);
      progress.update((old) => ({ ...old, outcomes: { ...old.outcomes, [params.id]: "at-once" } }));
      params = solvingAt(params).next;
    }
    return seen.sort();
  };
  const ids = (isWanted) =>
    graded
      .filter(isWanted)
      .map(({ id }) => id)
      .sort();
  assert.deepEqual(
    walk({}),
    ids(({ rule }) => rule === "freestyle"),
  );
  assert.deepEqual(
    walk({ rule: "both", theme: "vcf" }),
    ids(({ theme }) => theme === "vcf"),
  );
  assert.deepEqual(
    walk({ rule: "renju" }),
    ids(({ rule }) => rule === "renju"),
  );
});

test("missed puzzles return the next day, and lead to each other", ({ mock }) => {
  const missed = [puzzles[2].id, puzzles[5].id];
  for (const id of missed) rule(solvingAt({ id }), "loses");
  assert.deepEqual(duePuzzles(progress.value), []);
  mock.timers.tick(DAY_MS);
  let params = solvingAt({ id: graded[5].id }).next;
  for (const id of missed) {
    assert.deepEqual(params, { id, again: "1" });
    const solving = solvingAt(params);
    rule(solving, "solved");
    params = solving.next;
  }
  assert.ok(posedAt(params).puzzle.grade > 0);
  assert.deepEqual(duePuzzles(progress.value), []);
});

test("a puzzle from a link leaves no trace, and Remove and Undo keep a saved one's place", () => {
  const passing = solvingAt(OWN);
  rule(passing, "loses");
  rule(passing, "solved");
  assert.deepEqual(progress.value, NO_PROGRESS);
  const other = itemOf(graded[0]);
  keepPuzzle(OWN);
  keepPuzzle(other);
  rule(solvingAt(OWN), "solved");
  const putBack = dropPuzzle(OWN);
  assert.deepEqual(progress.value.own, [other]);
  putBack();
  assert.deepEqual([progress.value.own, solvedCount(progress.value, [OWN])], [[OWN, other], 1]);
});

test("a run gets harder, charges for a miss, and counts nothing after its time", ({ mock }) => {
  mock.timers.reset();
  mock.timers.enable();
  const run = new Run();
  rule(run.current.value, "solved");
  mock.timers.tick(1000);
  run.skip();
  run.skip();
  assert.equal(run.secondsLeft.value, (RUN_MS - 1000 - PENALTY_MS) / 1000);
  mock.timers.tick(1);
  const late = run.current.value;
  mock.timers.tick(RUN_MS);
  rule(late, "solved");
  assert.deepEqual([run.score, run.results.value.length, run.current.value], [1, 2, undefined]);
  assert.deepEqual([run.isRecord, practice.value.bestRun], [true, 1]);

  const whole = new Run();
  for (; whole.current.value; mock.timers.tick(500)) rule(whole.current.value, "solved");
  const numbers = whole.results.value.map(({ puzzle }) => puzzle.number);
  assert.ok(numbers.length > 30 && numbers.every((number, at) => number > (numbers[at - 1] ?? 0)));
  assert.ok(whole.results.value.every(({ puzzle }) => puzzle.rule === "freestyle"));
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

function frozen(key, version) {
  const data = JSON.parse(readFileSync(`tests/unit/frozen/${key}-${version}.json`, "utf8"));
  return declarationOf(key).parse(data, version);
}

test("version 1 of the progress opens whole, and a backup of it doubles nothing", () => {
  const expected = {
    outcomes: { [puzzles[0].id]: "solved", [OWN.link]: "solved" },
    help: {},
    due: { [OWN.link]: 20_000 },
    recalled: {},
    own: [OWN],
  };
  for (let restores = 0; restores < 2; restores++) {
    progress.update((mine) => mergeProgress(mine, frozen("puzzles", 1)));
    upgradeProgress();
    assert.deepEqual(progress.value, expected);
  }
  assert.equal(daily.currentStreak(practice.value, 20_002), 1);
});

test("a game counts once among the reviews, and version 1 of the practice still opens", () => {
  recordSlips("a", ["missed-three"]);
  recordSlips("a", ["missed-block"]);
  recordRun(7);
  recordRun(3);
  const mine = practice.value;
  assert.deepEqual([mine.bestRun, mine.reviews.map(({ slips }) => slips)], [7, [["missed-block"]]]);
  assert.deepEqual(mergePractice(mine, mine), mine);
  const theirs = frozen("practice", 1);
  assert.equal(daily.currentStreak(theirs, 21_975), 2);
  const { bestRun, days, reviews, rule } = mergePractice(mine, theirs);
  assert.deepEqual([bestRun, days, reviews.length, rule], [12, theirs.days, 3, theirs.rule]);
});

test("version 2 of the progress and of the practice opens", () => {
  progress.set(frozen("puzzles", 2));
  assert.equal(
    solvedCount(
      progress.value,
      [..."abcd", "ot9wa4"].map((id) => ({ id })),
    ),
    4,
  );
  assert.equal(standingOf(progress.value, "c"), "answer-shown");
  assert.equal(daily.currentStreak(frozen("practice", 2), today()), 2);
});

test("a missed puzzle returns at growing intervals, and a miss starts them again", ({ mock }) => {
  const { id } = graded[20];
  const waits = ["loses", "solved", "solved", "loses", "solved", "solved", "solved", "solved"].map(
    (ruling) => {
      rule(solvingAt({ id }), ruling);
      const wait = progress.value.due[id] - today();
      // To solve it before its day changes nothing.
      if (wait) rule(solvingAt({ id }), "solved");
      mock.timers.tick((wait || 0) * DAY_MS);
      return wait;
    },
  );
  assert.deepEqual(waits, [1, 3, 7, 1, 3, 7, 21, NaN]);
  assert.deepEqual(progress.value.recalled, {});
});

test("only the first go at a puzzle moves the rating, and the next puzzle follows it", ({
  mock,
}) => {
  const difficulty = () => nextRated(filterOf({})).difficulty;
  const atFirst = difficulty();
  assert.equal(ratingText(), "Your puzzle rating: about 1100");
  const [counted, again] = [0, 1].map(() => solvingAt({ id: graded[200].id }));
  for (const solving of [counted, again]) rule(solving, "solved");
  assert.match(ratingText(counted.isRated.value), /\(\+\d+\)$/);
  assert.match(ratingText(again.isRated.value), /\d$/);
  assert.ok(difficulty() > atFirst + 10);
  mock.timers.tick(DAY_MS);
  for (const ruling of ["loses", "solved"]) rule(solvingAt({ id: graded[100].id }), ruling);
  rule(solvingAt({ id: graded[200].id }), "loses");
  rule(solvingAt(OWN), "solved");
  assert.deepEqual(
    firstGoes.value.goes.map(({ solved }) => solved),
    [true, false],
  );
  const [first, second] = ratingHistory();
  assert.ok(second.day === first.day + 1 && second.rating < first.rating);
});

test("earlier progress starts the rating, and a backup of the rating doubles nothing", () => {
  // A run, which is never rated, leaves "at-once".
  const outcomes = { [graded[1].id]: "solved", [graded[3].id]: "at-once" };
  progress.set({ ...NO_PROGRESS, outcomes, due: { [graded[2].id]: today() } });
  upgradeProgress();
  upgradeProgress();
  assert.deepEqual(
    firstGoes.value.goes.map(({ solved }) => solved),
    [true, false],
  );
  const { merge, parse } = declarationOf("first-goes");
  const theirs = frozen("first-goes", 1);
  const merged = merge(merge(firstGoes.value, theirs), theirs);
  assert.deepEqual(merged.goes, [...theirs.goes, ...firstGoes.value.goes]);
  assert.throws(() => parse({ goes: [{ ...theirs.goes[0], puzzle: { theme: "vcf" } }] }, 1));
});

// Last, since what is fetched stays.
test("an id fetches its pack alone, and a rule its own packs", async () => {
  const count = () => knownPuzzles.value.length;
  await fetchPacks([graded[0].id, OWN.link, "", "7", "99999"]);
  assert.equal(count(), 360);
  await fetchPacks(["861"]);
  assert.deepEqual([count(), posedAt({ id: "861" }).puzzle.rule], [610, "omok"]);
  for (const rule of ["caro", "omok", "renju", "freestyle"]) {
    await fetchPacks([], rule);
    assert.ok(filtered({ rule }).length >= 1500, rule);
    assert.equal(nextRated({ rule }).rule, rule);
  }
  assert.equal(PACKS, readdirSync("www/screens/puzzles/packs").length);
  assert.equal(new Set(knownPuzzles.value.map(idOf)).size, 360 + 250 * PACKS);
});

test("another theme keeps the rule of the address, but not one that the last theme needed", () => {
  assert.deepEqual(withTheme(filterOf({ rule: "omok" }), "vcf"), { theme: "vcf", rule: "omok" });
  assert.equal(withTheme(filterOf({ theme: "trap" }), "vcf").rule, "freestyle");
});
