import assert from "node:assert/strict";
import { test } from "node:test";
import { Analyst, SETTLE_MS } from "../../../www/features/study/analysis/analyst";
import { Recent } from "../../../www/features/study/recent";
import { at } from "../support.mjs";
import { openGame, positionOf, scriptedEngine } from "./support.mjs";

const candidate = (name) => ({ move: at(name), twins: [], line: [at(name)] });

function analysis(depth, names, also) {
  return { depth, lines: names.split(" ").map(candidate), also: also ? candidate(also) : null };
}

function analysing({ mock }, moves, options) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const game = openGame(moves, options);
  const scripted = scriptedEngine();
  const analyst = new Analyst(scripted.engine, () => {});
  const show = () => analyst.show(positionOf(game), true);
  const step = async (by) => {
    await game.browse({ kind: "step", by });
    show();
  };
  /** The one job that runs once the cursor has rested, if any does. */
  const job = () => {
    mock.timers.tick(SETTLE_MS);
    assert.ok(scripted.running().length <= 1);
    return scripted.running()[0];
  };
  show();
  return { ...scripted, game, analyst, show, step, job };
}

test("stepping quickly starts one search, which scores the move played", async (context) => {
  const { step, job, jobs } = analysing(context, "h8 i9 j8 g10");
  await step(-1);
  await step(-1);
  assert.deepEqual(job().options.also, at("j8"));
  assert.equal(jobs.length, 1);
});

test("a result stays with its position, and is not searched for again", async (context) => {
  const { analyst, step, job } = analysing(context, "h8 i9");
  await job().finish(analysis(9, "j8 g8 h9"));
  await step(-1);
  assert.deepEqual(analyst.lines, []);
  job().progress(analysis(2, "h9"));
  await step(1);
  assert.deepEqual([analyst.analysis.depth, analyst.lines.length, job()], [9, 3, undefined]);
});

test("a search that starts again adds the new move's score, and loses no depth", async (context) => {
  const { analyst, game, step, job } = analysing(context, "h8 i9");
  await job().finish(analysis(9, "j8 g8 h9"));
  await game.edit({ kind: "point", point: at("a1") });
  await step(-1);
  job().progress(analysis(3, "k8 k9 k10", "a1"));
  assert.deepEqual([analyst.lines[0].move, analyst.played.move], [at("j8"), at("a1")]);
  job().progress(analysis(10, "k8 k9 k10", "a1"));
  assert.deepEqual(analyst.lines[0].move, at("k8"));
});

test("Stop holds through a redraw, and Go deeper has no limit", (context) => {
  const { analyst, show, job } = analysing(context, "h8");
  assert.equal(job().options.timeMs, 8000);
  analyst.stop();
  show();
  assert.equal(job(), undefined);
  analyst.goDeeper();
  assert.equal(job().options.timeMs, undefined);
});

test("fewer lines need no search, and more do", async (context) => {
  const { analyst, engine, job } = analysing(context, "h8");
  await job().finish(analysis(9, "j8 g8 h9"));
  analyst.configure({ lines: 1 });
  assert.deepEqual([analyst.lines.length, job()], [1, undefined]);
  analyst.configure({ lines: 4 });
  job().progress(analysis(2, "j8 g8 h9 i9"));
  assert.equal(analyst.lines.length, 4);
  assert.equal(new Analyst(engine, () => {}).settings.lines, 4);
});

test("steering belongs to its position, and a point is on one list at most", async (context) => {
  const { analyst, step, job } = analysing(context, "h8 i9");
  await job().finish(analysis(9, "j8"));
  analyst.steer("exclude", at("j8"));
  assert.deepEqual([job().options.exclude, analyst.lines], [[at("j8")], []]);
  analyst.steer("only", at("j8"));
  assert.deepEqual([job().options.exclude, job().options.only], [[], [at("j8")]]);
  await step(-1);
  assert.deepEqual(job().options.only, []);
  await step(1);
  analyst.steer("only", at("j8"));
  assert.deepEqual([analyst.analysis.depth, job()], [9, undefined]);
});

test("in an opening only the points of its zone are searched", (context) => {
  const { job } = analysing(context, "h8", { rule: "renju", opening: "rif" });
  assert.equal(job().options.only.length, 8);
});

test("it gives way to a job that she asks for, and comes back after it", async (context) => {
  const { engine, job } = analysing(context, "h8");
  assert.equal(job().kind, "analyse");
  engine.take(engine.start("solve"));
  assert.equal(job().kind, "solve");
  await job().finish({});
  assert.equal(job().kind, "analyse");
});

test("a failure is shown, and is not tried again until she asks", async (context) => {
  const { analyst, show, job } = analysing(context, "h8");
  await job().fail(new Error("gone"));
  show();
  assert.deepEqual([analyst.failure.message, job()], ["gone", undefined]);
  analyst.goDeeper();
  assert.deepEqual([analyst.failure, job().kind], [undefined, "analyse"]);
});

test("the position that was visited longest ago is forgotten first", () => {
  let made = 0;
  const recent = new Recent(() => ++made, 2);
  const values = [..."abacab"].map((key) => recent.visit(key));
  assert.deepEqual(values, [1, 2, 1, 3, 1, 4]);
});
