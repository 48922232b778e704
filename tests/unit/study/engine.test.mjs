import "../page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import * as analysis from "../../../www/screens/study/analysis/state";
import { scene, step } from "../../../www/screens/study/board";
import { solving } from "../../../www/screens/study/engine";
import * as review from "../../../www/screens/study/review/state";
import { keptBy, MOST_REMEMBERED } from "../../../www/screens/study/scoped";
import { answer } from "../../../www/screens/study/solver/answer";
import * as solver from "../../../www/screens/study/solver/state";
import { browse, chosenTab, view } from "../../../www/screens/study/state";
import { until } from "../page.mjs";
import { at } from "../support.mjs";
import { jobs, leave, pick, running, studying } from "./support.mjs";

const points = (names) => names.split(" ").map(at);
const candidate = (name) => ({ move: at(name), twins: [], line: [at(name)], chance: 0.5 });
const win = (winIn, line) => ({ verdict: "win", winIn, line: points(line), done: true });
const stepBy = (by) => browse({ kind: "step", by });
const depth = () => analysis.finding.value.analysis.depth;
const listed = () => analysis.listed.value.map(({ move }) => move);

function found(depth, names, also) {
  return { depth, lines: names.split(" ").map(candidate), also: also ? candidate(also) : null };
}

/** Gives the function that finds the one job that runs once the cursor has rested, if any does. */
async function analysing({ mock }, moves) {
  await studying(moves);
  mock.timers.enable({ apis: ["setTimeout"] });
  analysis.configure({ lines: 3, pace: "brief" });
  chosenTab.value = "analysis";
  return () => {
    mock.timers.tick(analysis.SETTLE_MS);
    assert.ok(running().length <= 1);
    return running()[0];
  };
}

test("stepping quickly starts one search, which scores the move played", async (context) => {
  const job = await analysing(context, "h8 i9 j8 g10");
  await stepBy(-1);
  await stepBy(-1);
  assert.deepEqual([job().options.also, jobs.length], [at("j8"), 1]);
  leave();
  assert.equal(job(), undefined);
});

test("a result stays with its position, and is not searched for again", async (context) => {
  const job = await analysing(context, "h8 i9");
  await job().finish(found(9, "j8 g8 h9"));
  await stepBy(-1);
  assert.deepEqual(listed(), []);
  job().progress(found(2, "h9"));
  await stepBy(1);
  assert.deepEqual([depth(), listed().length, job()], [9, 3, undefined]);
  analysis.pickLine(analysis.listed.value[1]);
  assert.deepEqual(scene.value.overlay.stones, [{ ...at("g8"), colour: "black", text: "1" }]);
});

test("a search that starts again adds the new move's score, and loses no depth", async (context) => {
  const job = await analysing(context, "h8 i9");
  await job().finish(found(9, "j8 g8 h9"));
  await pick("a1");
  await stepBy(-1);
  job().progress(found(3, "k8 k9 k10", "a1"));
  assert.deepEqual(listed(), points("j8 g8 h9 a1"));
  job().progress(found(10, "k8 k9 k10", "a1"));
  assert.deepEqual(listed(), points("k8 k9 k10 a1"));
});

test("Stop holds, and Go deeper has no limit", async (context) => {
  const job = await analysing(context, "h8");
  assert.equal(job().options.timeMs, 8000);
  analysis.stop();
  await stepBy(0);
  assert.equal(job(), undefined);
  analysis.goDeeper();
  assert.equal(job().options.timeMs, undefined);
});

test("a position's first search starts afresh, and going deeper builds on it", async (context) => {
  const job = await analysing(context, "h8");
  assert.equal(job().options.afresh, true);
  await job().finish(found(9, "j8 g8 h9"));
  analysis.goDeeper();
  assert.equal(job().options.afresh, false);
});

test("fewer lines need no search, and more do", async (context) => {
  const job = await analysing(context, "h8");
  await job().finish(found(9, "j8 g8 h9"));
  analysis.configure({ lines: 1 });
  assert.deepEqual([listed().length, job()], [1, undefined]);
  analysis.configure({ lines: 4 });
  job().progress(found(2, "j8 g8 h9 i9"));
  assert.equal(listed().length, 4);
});

test("steering belongs to its position, and a point is on one list at most", async (context) => {
  const job = await analysing(context, "h8 i9");
  await job().finish(found(9, "j8"));
  analysis.steering.value = "exclude";
  await pick("j8 h8");
  assert.deepEqual([job().options.exclude, listed()], [[at("j8")], []]);
  analysis.steer("only", at("j8"));
  assert.deepEqual([job().options.exclude, job().options.only], [[], [at("j8")]]);
  await stepBy(-1);
  assert.deepEqual(job().options.only, []);
  await stepBy(1);
  analysis.steer("only", at("j8"));
  assert.deepEqual([depth(), job()], [9, undefined]);
});

test("the analysis gives way to the solver, and comes back after it", async (context) => {
  const job = await analysing(context, "h8");
  assert.equal(job().kind, "analyse");
  solver.ask("solve");
  assert.equal(job().kind, "solve");
  await job().finish({});
  assert.equal(job().kind, "analyse");
});

test("a failure is shown, and is not tried again until the user asks", async (context) => {
  const job = await analysing(context, "h8");
  await job().fail(new Error("gone"));
  assert.deepEqual([analysis.failure.value.message, job()], ["gone", undefined]);
  analysis.goDeeper();
  assert.deepEqual([analysis.failure.value, job().kind], [undefined, "analyse"]);
});

test("the position that was visited longest ago is forgotten first", () => {
  const key = signal("first");
  const kept = keptBy(signal(), key, "nothing");
  const visit = (name) => {
    key.value = name;
    return kept.current;
  };
  visit("first").value = "one";
  visit("second").value = "two";
  visit("first");
  for (let count = 1; count < MOST_REMEMBERED; count++) visit(`${count}`);
  assert.deepEqual([visit("first").value, visit("second").value], ["one", "nothing"]);
});

test("the solver has no limit, stops at a step, and keeps what it has proven", async () => {
  await studying("h8 a1 i8 a3", { tab: "solver" });
  solver.ask("solve");
  assert.deepEqual(jobs[0].options, { weapons: "threes" });
  await jobs[0].finish(win(3, "j8 k8 g8"));
  solver.ask("threat");
  await stepBy(-1);
  await stepBy(1);
  solver.ask("solve");
  assert.deepEqual([running(), answer.value.finding], [[], "Black wins by force in 3."]);
  solver.chooseWeapons("fours");
  assert.deepEqual(running()[0].options, { weapons: "fours" });
  assert.equal(solver.answers.value.solve, undefined);
});

test("a search that was stopped is never told as a proof that there is no win", async () => {
  await studying("h8 a1", { tab: "solver" });
  solver.ask("solve");
  jobs[0].progress({ verdict: "unknown", line: [], nodes: 1200, done: false });
  solving.stop();
  assert.deepEqual(answer.value, {
    finding: "Stopped with no answer. Black may still have a forced win.",
    details: ["1.2K nodes searched"],
  });
});

test("proven and unknown defences are told apart, and a losing one is refuted", async () => {
  await studying("h8", { tab: "solver" });
  const verdicts = Object.entries({ a1: "holds", a2: "unknown", a3: "loses", a4: "loses" });
  const moves = [...verdicts, ["a5", "loses"]].map(([name, verdict]) => ({
    ...win(2, "i8"),
    move: at(name),
    verdict,
  }));
  solver.ask("defences");
  await jobs[0].finish({ moves, done: true });
  assert.equal(answer.value.finding, "1 move holds, 3 lose, 1 unknown.");
  const signs = scene.value.overlay.marks.map(({ text }) => text);
  assert.deepEqual(signs, ["✓", "?"]);
  await pick("a3");
  assert.deepEqual([answer.value.finding, view.value.row.moves], ["After a3, Black wins in 2.", 1]);
});

test("a walk takes any legal defence, and steps back without a search", async () => {
  await studying("h8 a1 i8 a3", { tab: "solver" });
  solver.ask("solve");
  await jobs[0].finish(win(4, "j8 k8"));
  solver.startWalk();
  await pick("k8");
  const defences = [{ move: at("k8"), winIn: 3 }];
  await jobs[1].finish({ solution: win(4, "j8 k8"), defences, done: true });
  await pick("j8");
  assert.ok(answer.value.details.includes("j8 cannot be played here."));
  await pick("k8");
  assert.deepEqual(jobs[2].options, { weapons: "threes", path: points("j8 k8"), within: 3 });
  step(-1);
  assert.deepEqual([running(), solver.movesOf(solver.walk.value)], [[], points("j8")]);
  await pick("o1");
  assert.deepEqual([jobs[3].options.path, jobs[3].options.within], [points("j8 o1"), undefined]);
});

test("a review winds up the solver, and is kept on its line wherever the cursor is", async () => {
  await studying("h8 a1 i8", { tab: "review" });
  solver.ask("solve");
  review.writesLines.value = true;
  const reviewed = review.review(true);
  await until(() => jobs[1]);
  assert.ok(jobs[0].woundUp);
  await browse({ kind: "start" });
  await pick("o1");
  const moments = [{ move: 2, slip: "lost-ground", proven: false, betterLine: points("h9 g9") }];
  await jobs[1].finish({ chances: [0.5, 0.5, 0.9, 0.9], moments });
  await reviewed;
  await browse({ kind: "way", way: "2" });
  const { node, after } = view.value.rows[2];
  assert.deepEqual(node.reviewed, { chance: 0.9, slip: "lost-ground", better: at("h9") });
  assert.equal(after[0].size, 2);
});
