import assert from "node:assert/strict";
import { test } from "node:test";
import { Reviewer } from "../../../www/features/study/review/reviewer";
import { defencesAnswer, winAnswer } from "../../../www/features/study/solver/answers";
import { Inquirer } from "../../../www/features/study/solver/inquirer";
import { Walk } from "../../../www/features/study/solver/walk";
import { at } from "../support.mjs";
import { openGame, positionOf, scriptedEngine, settle } from "./support.mjs";

const points = (names) => names.split(" ").map(at);
const win = (winIn, line) => ({ verdict: "win", winIn, line: points(line), done: true });

function inquiring(moves) {
  const game = openGame(moves);
  const scripted = scriptedEngine();
  const inquirer = new Inquirer(scripted.engine, () => {});
  inquirer.show(positionOf(game));
  return { ...scripted, game, inquirer };
}

test("the solver has no limit, stops when she steps, and keeps what it has proven", async () => {
  const { game, inquirer, jobs, running } = inquiring("h8 a1 i8 a3");
  inquirer.ask("solve");
  assert.deepEqual(jobs[0].options, { weapons: "threes" });
  await jobs[0].finish(win(3, "j8 k8 g8"));
  inquirer.ask("threat");
  for (const by of [-1, 1]) {
    await game.browse({ kind: "step", by });
    inquirer.show(positionOf(game));
  }
  inquirer.ask("solve");
  assert.deepEqual([running(), inquirer.answers.solve.winIn], [[], 3]);
  inquirer.chooseWeapons("fours");
  assert.deepEqual(
    [running()[0].options, inquirer.answers.solve],
    [{ weapons: "fours" }, undefined],
  );
});

test("a search that was stopped is never told as a proof that there is no win", () => {
  const { game, inquirer, jobs } = inquiring("h8 a1");
  inquirer.ask("solve");
  jobs[0].progress({ verdict: "unknown", line: [], nodes: 1200, done: false });
  inquirer.stop();
  assert.deepEqual(winAnswer(positionOf(game), inquirer, inquirer.answers.solve).texts, [
    "Stopped with no answer. Black may still have a forced win.",
    "1.2K nodes searched",
  ]);
});

test("defences that are proven and those that are unknown are told apart", () => {
  const { game, inquirer } = inquiring("h8");
  const verdicts = { a1: "holds", a2: "unknown", a3: "loses", a4: "loses", a5: "loses" };
  const moves = Object.entries(verdicts).map(([name, verdict]) => ({ move: at(name), verdict }));
  const { texts, overlay } = defencesAnswer(positionOf(game), inquirer, { moves });
  assert.equal(texts[0], "1 move holds, 3 lose, 1 unknown.");
  assert.deepEqual(
    overlay.marks.map(({ text }) => text),
    ["✓", "?"],
  );
});

test("a walk takes any legal defence, and steps back without a search", async () => {
  const { engine, jobs, running } = scriptedEngine();
  const save = openGame("h8 a1 i8 a3").view.position;
  const walk = new Walk(engine, { save, weapons: "threes", within: 4 }, () => {});
  assert.equal(walk.defend(at("k8")), undefined);
  const defences = [{ move: at("k8"), winIn: 3 }];
  await jobs[0].finish({ solution: win(4, "j8 k8"), defences, done: true });
  assert.equal(walk.defend(at("j8")), "occupied");
  walk.defend(at("k8"));
  assert.deepEqual(jobs[1].options, { weapons: "threes", path: points("j8 k8"), within: 3 });
  walk.back();
  assert.deepEqual([running(), walk.moves], [[], points("j8")]);
  walk.defend(at("o1"));
  assert.deepEqual([jobs[2].options.path, jobs[2].options.within], [points("j8 o1"), undefined]);
});

test("a review winds up the solver, and is kept on its own line wherever she has gone", async () => {
  const { game, engine, inquirer, jobs } = inquiring("h8 a1 i8");
  inquirer.ask("solve");
  const reviewer = new Reviewer({ game, engine, edit: game.edit }, () => {});
  reviewer.writesLines = true;
  reviewer.start(true);
  await settle();
  assert.ok(jobs[0].woundUp);
  await game.browse({ kind: "start" });
  await game.edit({ kind: "point", point: at("o1") });
  const moments = [{ move: 2, slip: "lost-ground", proven: false, betterLine: points("h9 g9") }];
  await jobs[1].finish({ chances: [0.5, 0.5, 0.9, 0.9], moments });
  const { rows } = await game.browse({ kind: "way", way: "2" });
  assert.deepEqual(rows[2].node.reviewed, { chance: 0.9, slip: "lost-ground", better: at("h9") });
  assert.deepEqual([rows[2].after[0].size, reviewer.run], [2, undefined]);
});
