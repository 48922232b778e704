import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { today } from "../../www/lib/days";
import { LANGS } from "../../www/lib/i18n";
import { lang, loadMessages, words } from "../../www/locales/text";
import { puzzles, readGame } from "../../www/screens/puzzles/collection";
import {
  isDone,
  lessons,
  nextLesson,
  stepAt,
  stepParams,
} from "../../www/screens/puzzles/course/lessons";
import { Practising, recordOf } from "../../www/screens/puzzles/course/state";
import { declarationOf } from "../../www/store/registry";
import { course } from "../../www/store/things/course";
import { progress, recordAttempt } from "../../www/store/things/puzzles";
import { until } from "./page.mjs";
import { at } from "./support.mjs";

const [NO_PROGRESS, NO_COURSE] = [progress.peek(), course.peek()];

beforeEach(() => {
  lang.value = "en";
  progress.set(NO_PROGRESS);
  course.set(NO_COURSE);
});

async function play({ attempt }, point) {
  attempt.apply({ play: point });
  await until(() => attempt.view.state !== "judging");
  return attempt.view;
}

async function solve(params) {
  const practising = new Practising(stepAt(params));
  assert.equal((await play(practising, practising.record.treeAnswer()[0])).state, "solved");
  return practising.next && stepParams(practising.next);
}

test("every record opens in every language, and names only messages that exist", async () => {
  const t = words("course");
  const names = lessons.flatMap(({ id, chapter, exercises }) => [
    ...[id, `${id}.text`, chapter],
    ...exercises.flatMap(({ record }) => record.match(/(?<=\{)\w+/g) ?? []),
  ]);
  assert.deepEqual(
    names.filter((name) => !t.has(name)),
    [],
  );
  for (const language of LANGS) {
    await loadMessages(language, "course");
    lang.value = language;
    for (const exercise of lessons.flatMap(({ exercises }) => exercises)) {
      assert.equal(recordOf({ exercise }).status().moves, exercise.at);
    }
    assert.equal(recordOf(stepAt({ lesson: "swap2" })).lesson().comment, t("askEven"));
  }
});

test("a numbered address opens the same position as ever, with its progress", () => {
  for (const puzzle of puzzles.slice(0, 10)) {
    const step = stepAt({ lesson: `${puzzle.number}` });
    assert.equal(
      recordOf(step).moves(),
      readGame(puzzle, (game) => game.moves()),
    );
    assert.equal(isDone(step.exercise), false);
    recordAttempt(puzzle.id, "solved", "at-once");
    assert.equal(isDone(step.exercise), true);
  }
  for (const params of [{ lesson: "11" }, { lesson: "" }, { lesson: "five", step: "5" }]) {
    assert.equal(stepAt(params), undefined);
  }
});

test("a wrong move is answered in words, and brings no second chance", async () => {
  const direct = new Practising(stepAt({ lesson: "renju-openings", step: "2" }));
  assert.equal(direct.attempt.apply({ play: at("h10") }), "outside-zone");
  const { message } = await play(direct, at("i9"));
  assert.equal(message.comment, "On the diagonal, the opening is indirect.");
  assert.deepEqual(progress.value.due, {});
});

test("a lesson goes back to what was skipped, is finished on a day, and replays in order", async () => {
  const pro = (step) => ({ lesson: "pro", step });
  assert.deepEqual(await solve({ lesson: "pro" }), pro("2"));
  assert.deepEqual(await solve(pro("3")), pro("4"));
  assert.deepEqual(await solve(pro("4")), pro("2"));
  assert.deepEqual(course.value.finished, {});
  assert.equal(await solve({ lesson: "pro" }), undefined);
  assert.deepEqual(course.value.finished, { pro: today() });
  assert.deepEqual(await solve(pro("2")), pro("3"));
  assert.equal(nextLesson(stepAt({ lesson: "avoid-trap" }).lesson).id, "swap2");
  assert.equal(nextLesson(lessons.at(-1)).id, "five");
});

test("two records of the course merge to each lesson's earlier day", () => {
  const { merge, parse } = declarationOf("course");
  const merged = merge(
    { finished: { five: 3, vcf: 9 } },
    { finished: { five: 5, vcf: 7, pro: 8 } },
  );
  assert.deepEqual(parse(merged, 1), { finished: { five: 3, vcf: 7, pro: 8 } });
  assert.throws(() => parse({ finished: { five: "soon" } }, 1), /damaged/);
});
