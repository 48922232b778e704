// The solver's three questions about the position on show, and a walk through a proof.
import { computed, effect, type Signal, signal } from "@preact/signals";
import type { Defence, Defences, ProofStep, SolveResult } from "../../../engine/client";
import { type Point, samePoint } from "../../../view/scene";
import { Game } from "../../../wasm/play";
import { isEditing } from "../editor/state";
import { solving } from "../engine";
import { resetBy } from "../scoped";
import { line, perPosition, positionKey, visit } from "../state";

export const QUESTIONS = ["solve", "threat", "defences"] as const;
type Question = (typeof QUESTIONS)[number];
type Weapons = "fours" | "threes";
/** A search that was stopped leaves an answer that is not `done`. */
type Found<Answer> = Answer & { done: boolean };

interface Answers {
  solve?: Found<SolveResult>;
  threat?: Found<SolveResult>;
  defences?: Found<Defences>;
  /** The one that is on show. */
  asked?: Question;
}

/** One move of the attacker's in a walk. */
export interface Stage {
  /** The attacker's and the defender's moves in turn, up to this one. */
  path: Point[];
  /** The most moves that the attacker should need from here. */
  within?: number;
  step: Signal<Found<ProofStep> | undefined>;
  previous?: Stage;
}

export const weapons = resetBy<Weapons>(visit, "threes");
export const answers = perPosition<Answers>({}, () => weapons.value);
const subject = computed(() => [visit.value, positionKey.value, weapons.value, isEditing.value]);
export const walk = resetBy<Stage | undefined>(subject, undefined);
/** The losing move whose refutation is on show. */
export const refuted = resetBy<Defence | undefined>(subject, undefined);
/** A defence that was picked in a walk, and cannot be played. */
export const refused = resetBy<Point | undefined>(
  computed(() => walk.value),
  undefined,
);

/** A search ends when the user steps away. What it has found so far stays. */
export function followPosition(): () => void {
  return effect(() => {
    subject.value;
    return () => solving.stop();
  });
}

/** An answer that is already certain is shown again without a search. */
export function ask(question: Question) {
  const known = answers.current;
  leaveLine();
  solving.stop();
  known.value = { ...known.value, asked: question };
  if (known.value[question]?.done) return;
  solving.start(question, line.value, { weapons: weapons.value }, (answer) => {
    known.value = { ...known.value, [question]: answer };
  });
}

/** The question on show is asked again with the other weapons. */
export function chooseWeapons(chosen: Weapons) {
  const { asked } = answers.value;
  weapons.value = chosen;
  if (asked) ask(asked);
}

function leaveLine() {
  if (walk.value) solving.stop();
  walk.value = undefined;
  refuted.value = undefined;
}

/** Leaves a walk or a refutation, or else hides the answer. */
export function leave() {
  if (walk.value || refuted.value) return leaveLine();
  solving.stop();
  answers.value = { ...answers.value, asked: undefined };
}

function enter(stage: Stage) {
  const { path, within, step } = stage;
  walk.value = stage;
  solving.stop();
  if (step.value?.done) return;
  solving.start("proof", line.value, { weapons: weapons.value, path, within }, (found) => {
    step.value = found;
  });
}

export function startWalk() {
  enter({ path: [], within: answers.value.solve?.winIn ?? undefined, step: signal(undefined) });
}

/** The moves so far, with the attacker's once it is known. */
export function movesOf({ path, step }: Stage): Point[] {
  return [...path, ...(step.value?.solution.line.slice(0, 1) ?? [])];
}

/** Nothing is played before the attacker's move is known, or after it has won. */
function defend(previous: Stage, point: Point) {
  const { solution, defences } = previous.step.value ?? {};
  if (!solution?.line[0] || solution.winIn === 1) return;
  const path = [...movesOf(previous), point];
  const referee = Game.load(line.value);
  const verdicts = path.map(({ x, y }) => referee.click(x, y));
  if (verdicts.at(-1) === "played") {
    const within = defences?.find(({ move }) => samePoint(move, point))?.winIn ?? undefined;
    enter({ path, within, step: signal(undefined), previous });
  } else refused.value = point;
}

/** Steps through a walk. On is the defence that lasts longest. */
export function step(by: number): boolean {
  const stage = walk.value;
  if (!stage || !Number.isFinite(by)) return false;
  const best = stage.step.value?.defences[0]?.move ?? stage.step.value?.solution.line[1];
  if (by < 0 && stage.previous) enter(stage.previous);
  else if (by > 0 && best) defend(stage, best);
  return true;
}

/** Takes a defence in a walk, or a losing move of those that were checked. */
export function pick(point: Point): boolean {
  const { asked, defences } = answers.value;
  const picked = defences?.moves.find(({ move }) => samePoint(move, point));
  if (walk.value) defend(walk.value, point);
  else if (asked !== "defences" || picked?.verdict !== "loses") return false;
  else refuted.value = samePoint(point, refuted.value?.move) ? undefined : picked;
  return true;
}
