import "../page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import { shortHash } from "../../../www/lib/hash";
import { scene, typeIn } from "../../../www/screens/study/board";
import { drill, startDrill, stepDrill } from "../../../www/screens/study/explorer/drill";
import { LookUp } from "../../../www/screens/study/explorer/look-up";
import { mergeIn } from "../../../www/screens/study/explorer/merge";
import { choose, filter, inGames, inLibrary } from "../../../www/screens/study/explorer/state";
import { browse, chosenTab, edit, line, record, view } from "../../../www/screens/study/state";
import { nameOfPoint } from "../../../www/screens/study/words";
import { ask } from "../../../www/store/games/client";
import { drills } from "../../../www/store/things/study";
import { until } from "../page.mjs";
import { at } from "../support.mjs";
import { pick, said, settle, studying, visiting } from "./support.mjs";

const answerOf = (lookUp) => until(() => !lookUp.indexing.value && lookUp.answer.value);

test("games are counted under one rule, and are looked through without filing one", async () => {
  const played = [
    ["h8 h9 i9", "renju", "B+R"],
    ["h8 g8 g7", "renju", "0"],
    ["h8 h9 i9", "freestyle", "W+R"],
  ];
  for (const [moves, rule, result] of played) {
    await studying(moves, { rule });
    await edit({ kind: "info", values: [["RE", result]] });
  }
  await visiting({ params: { tab: "explorer" }, played: { rule: "renju" } });
  choose({ pane: "games" });
  await typeIn("h8 h7");
  const scores = () => inGames.answer.value?.moves.map(({ score, tally }) => [score, tally.games]);
  await until(() => `${scores()}` === "75,2");
  assert.equal(scene.value.overlay.marks[0].label, "2 games");
  filter.value = { ...filter.value, rule: "freestyle" };
  await until(() => `${scores()}` === "0,1");
  await pick("a1 a3 a5 a7 a9");
  assert.equal(view.value.isFiled, false);
});

test("games merged into a new board make a library, which marks its moves", async () => {
  await visiting({ played: { rule: "renju" } });
  await mergeIn((await ask("gather", {}, line.value, 15)).save);
  assert.deepEqual([view.value.row.isLibrary, view.value.isFiled], [true, true]);
  assert.equal(said(), "Merged, with 3 new moves.");
  await typeIn("h8 i8");
  const { moves } = await until(() => inLibrary.answer.value?.moves[0] && inLibrary.answer.value);
  assert.deepEqual(moves[0].points.map(nameOfPoint).sort(), ["i7", "i9"]);
  assert.ok(scene.value.overlay.marks.some(({ label }) => label === "a move of the library"));
});

test("a drill keeps a missed line under its released name, and repeats it", async () => {
  await studying("h8 h9 i9 j10");
  await browse({ kind: "way", way: "2" });
  await typeIn("h10 g9");
  await browse({ kind: "way", way: "2" });
  const { revision } = view.value;
  const start = async () => {
    chosenTab.value = "explorer";
    choose({ pane: "drill" });
    await answerOf(inLibrary);
    await startDrill("white");
  };
  await start();
  await stepDrill({ kind: "answer", point: at("j10") });
  await stepDrill({ kind: "next-line" });
  await pick("a1");
  await until(() => said() === "Not that one. The library plays g9, i9.");
  const cells = "0".repeat(97) + 2 + "0".repeat(14) + 1 + "0".repeat(112);
  const name = `${record.value.id}:white:${shortHash(`15,5,freestyle,black,,${cells}`)}`;
  assert.deepEqual(drills.at(name).value, { lines: [[at("h10")]] });

  await visiting({ params: { game: record.value.id, at: "2" } });
  assert.equal(drill.value, undefined);
  await start();
  assert.match(said(), /^You missed this line before/);
  await stepDrill({ kind: "answer", point: at("i9") });
  assert.deepEqual([drills.at(name).value, view.value.revision], [undefined, revision]);
});

/** An index and look-ups that end when the test says so. */
function scripted() {
  const [version, position, builds, asked] = [signal("book"), signal("one"), [], []];
  const lookUp = new LookUp({
    version: () => version.value,
    question: () => position.value,
    build(progress) {
      const call = { progress, cancel: () => call.finish(null) };
      call.result = new Promise((finish, fail) => Object.assign(call, { finish, fail }));
      builds.push(call);
      return call;
    },
    ask: () => new Promise((answer) => asked.push({ name: position.value, answer })),
  });
  lookUp.start();
  const reply = async (text) => {
    await settle();
    asked.at(-1).answer(text);
    await settle();
  };
  return { lookUp, version, position, builds, asked, reply };
}

test("an answer for a position that has been left is never shown", async () => {
  const { lookUp, position, builds, asked, reply } = scripted();
  await settle();
  for (const name of ["two", "three"]) position.value = name;
  await reply("of one");
  assert.equal(lookUp.answer.value, undefined);
  await reply("of three");
  assert.equal(lookUp.answer.value, "of three");
  assert.deepEqual([builds.length, asked.map(({ name }) => name)], [1, ["one", "three"]]);
});

test("the position is looked up again as the index grows, and a failure is told", async () => {
  const { lookUp, version, builds, reply } = scripted();
  await reply("nothing yet");
  builds[0].progress(0.5);
  await reply("half");
  assert.deepEqual([lookUp.answer.value, lookUp.indexing.value], ["half", { share: 0.5 }]);
  version.value = "edited book";
  builds[1].fail("gone");
  await settle();
  const { answer, failure, indexing } = lookUp;
  assert.deepEqual([answer.value, failure.value, indexing.value], ["half", "gone", undefined]);
});
