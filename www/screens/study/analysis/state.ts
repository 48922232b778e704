// The live analysis: what the engine is asked about the position on show, and what it has said.
import { computed, effect, untracked } from "@preact/signals";
import type { Analysis, Candidate, OpeningAdvice } from "../../../engine/client";
import { analysisSettings } from "../../../store/things/study";
import { type Mark, numberedLine, opposite, type Point, samePoint } from "../../../view/scene";
import { isEditing } from "../editor/state";
import { downloadText, failureText, isEngineTaken, Search } from "../engine";
import { resetBy } from "../scoped";
import {
  game,
  isOver,
  isSelecting,
  line,
  openTab,
  perPosition,
  positionKey,
  type Tab,
  turn,
  view,
  visit,
} from "../state";
import { estimate, nameOfSide, result, t } from "../words";

export const BRIEF_SECONDS = 8;
/** The cursor must rest this long before the engine starts. */
export const SETTLE_MS = 150;
/** How much of an unproven line is shown or added. Its far end is guesswork. */
const TRUSTED_MOVES = 12;
export const STEERS = ["exclude", "only"] as const;
export type Steer = (typeof STEERS)[number];
type Settings = typeof analysisSettings.value;

/** What is known of one position under one steering. */
interface Finding {
  analysis?: Analysis;
  /** How many lines were asked of it. */
  lines: number;
  /** Scores of the moves that have followed it in the tree, where they are none of the lines. */
  played: Candidate[];
  /** Set when a search has ended, with the question that it answered. */
  ended?: { why: "time" | "stopped" | "exhausted"; lines: number; also?: Point | null };
}

const search = new Search();
export const steered = perPosition<Record<Steer, Point[]>>({ exclude: [], only: [] });
export const finding = perPosition<Finding>({ lines: 0, played: [] }, () =>
  JSON.stringify(steered.value),
);
/** What to do at a stage of an opening rule. */
export const advice = perPosition<OpeningAdvice | undefined>(undefined);
const position = computed(() => [visit.value, positionKey.value]);
export const failure = resetBy<unknown>(position, undefined);
/** Whether the user has asked for more in this position than the pace gives. */
const goesDeeper = resetBy(position, false);
const positionInTab = computed(() => [position.value, openTab.value]);
/** The move whose line stays on the board, and the place of the row under the mouse. */
export const pinned = resetBy<Point | undefined>(positionInTab, undefined);
export const hovered = resetBy<number | undefined>(positionInTab, undefined);
/** The list that a picked point goes on. */
export const steering = resetBy<Steer | undefined>(positionInTab, undefined);
const wasOpened = resetBy(visit, false);
/** A phone shows the tree in this tab's place, so the analysis goes on behind it. */
const isOnBoard = computed(
  () => openTab.value === "analysis" || (openTab.value === "moves" && wasOpened.value),
);

const lines = computed(
  () => finding.value.analysis?.lines.slice(0, analysisSettings.value.lines) ?? [],
);
/** The score of the move that follows in the tree, which may be one of the lines. */
export const played = computed(() => {
  const { analysis, played } = finding.value;
  return [...(analysis?.lines ?? []), ...played].find((it) => covers(it, view.value.playedNext));
});
export const listed = computed(() => [...new Set(lines.value.concat(played.value ?? []))]);
const isEndless = computed(() => goesDeeper.value || analysisSettings.value.pace === "endless");

function covers({ move, twins }: Candidate, point: Point | null): boolean {
  return [move, ...twins].some((each) => samePoint(each, point));
}

export const isThinking = computed(() => {
  const { ended } = finding.value;
  const { pace, lines } = analysisSettings.value;
  if (!isOnBoard.value || isEditing.value || isEngineTaken.value) return false;
  if (isOver.value || failure.value || (pace === "off" && !goesDeeper.value)) return false;
  if (!ended) return true;
  if (ended.why === "stopped") return false;
  const also = view.value.playedNext;
  const isUnscored = also && !played.value && !samePoint(also, ended.also);
  return isUnscored || ended.lines < lines || (ended.why === "time" && isEndless.value);
});

/** The search starts again only when this changes. */
const question = computed(() => {
  const asked = [steered.value, analysisSettings.value.lines, view.value.playedNext];
  return isThinking.value && JSON.stringify([positionKey.value, isEndless.value, asked]);
});

/** Tells whether the analysis may go on. */
async function advise(): Promise<boolean> {
  const known = advice.current;
  const found = await search.start("advise", line.value, {}, () => {});
  if (found) known.value = found;
  else if (search.failure.value) failure.value = search.failure.value;
  return Boolean(found);
}

async function think() {
  const step = game.value.opening()?.step;
  if (step && !advice.value && !(await advise())) return;
  const known = finding.current;
  const { lines } = analysisSettings.value;
  const also = view.value.playedNext ?? undefined;
  const timeMs = isEndless.value ? undefined : BRIEF_SECONDS * 1000;
  known.value = { ...known.value, ended: undefined };
  // A position then gets the same chances however the user came to it.
  const afresh = !known.value.analysis;
  const options = { ...steered.value, lines, also, timeMs, afresh };
  const found = await search.start("analyse", line.value, options, (soFar) => {
    known.value = improved(known.value, soFar, lines, soFar.done && !timeMs);
  });
  const why = timeMs ? "time" : "exhausted";
  if (found) known.value = { ...known.value, ended: { why, lines, also } };
  else if (search.failure.value) failure.value = search.failure.value;
}

/** A search that starts again is shallow at first, and must not replace what is known. */
function improved(known: Finding, analysis: Analysis, lines: number, isFinal: boolean): Finding {
  const { also } = analysis;
  const isDeeper = isFinal || analysis.depth >= (known.analysis?.depth ?? 0);
  const others = known.played.filter((other) => !covers(other, also?.move ?? null));
  const isNews = also && (isDeeper || others.length === known.played.length);
  const played = isNews ? [also, ...others] : known.played;
  const isBetter = analysis.lines.length > 0 && (isDeeper || lines > known.lines);
  return isBetter ? { analysis, lines, played } : { ...known, played };
}

function end(ended?: Finding["ended"]) {
  finding.value = { ...finding.value, ended };
}

export function configure(change: Partial<Settings>) {
  analysisSettings.set({ ...analysisSettings.value, ...change });
  if (change.pace) goesDeeper.value = false;
  if (finding.value.ended?.why === "stopped") end();
}

export function stop() {
  goesDeeper.value = false;
  end({ why: "stopped", lines: analysisSettings.value.lines });
}

/** Thinks about this position until it is stopped. */
export function goDeeper() {
  goesDeeper.value = true;
  failure.value = undefined;
  end();
}

/** Puts a point on one of the two lists and takes it off the other, or takes it off again. */
export function steer(how: Steer, point: Point) {
  const isOther = (each: Point) => !samePoint(each, point);
  const { exclude, only } = steered.value;
  const lists = { exclude: exclude.filter(isOther), only: only.filter(isOther) };
  if (steered.value[how].every(isOther)) lists[how].push(point);
  steered.value = lists;
}

export function pickLine({ move }: Candidate) {
  if (steering.value) return steer(steering.value, move);
  pinned.value = samePoint(move, pinned.value) ? undefined : move;
  hovered.value = undefined;
}

export function trustedLine({ line, proven }: Candidate): Point[] {
  return proven ? line : line.slice(0, TRUSTED_MOVES);
}

/** As in "62%" or "Loss". */
export function valueText({ proven, chance }: Candidate): string {
  return proven ? t(proven) : estimate(chance);
}

export function verdictText(): string {
  const [best] = lines.value;
  if (isOver.value) return result();
  if (failure.value) return failureText(failure.value);
  if (!best && isEngineTaken.value) return t("engineBusy");
  if (!best) return isThinking.value ? (downloadText() ?? t("thinking")) : t("notAnalysed");
  // A move that was left out may do better than the best of the rest.
  const isSteered = STEERS.some((how) => steered.value[how].length > 0);
  if (!best.proven || (isSteered && best.proven !== "win")) {
    return t(game.value.opening() ? "freeChances" : "chances", { side: nameOfSide(turn.value) });
  }
  if (best.proven === "draw") return t("drawn");
  const side = nameOfSide(best.proven === "win" ? turn.value : opposite(turn.value));
  return best.winIn ? t("winsIn", { side, count: best.winIn }) : t("wins", { side });
}

function adviceMarks(): Mark[] {
  return (advice.value?.options ?? []).flatMap(({ action, isAdvised }): Mark[] =>
    isAdvised && action !== "pass" && "place" in action
      ? [{ ...action.place, shape: "ring", tone: "good", label: t("advised") }]
      : [],
  );
}

export const analysisTab: Tab = {
  start: () => [
    effect(() => {
      if (openTab.value === "analysis") wasOpened.value = true;
    }),
    effect(() => {
      if (!question.value) return;
      const timer = setTimeout(think, SETTLE_MS);
      return () => {
        clearTimeout(timer);
        untracked(() => search.stop());
      };
    }),
  ],

  overlay() {
    if (!isOnBoard.value) return {};
    const all = listed.value;
    const shown = all[hovered.value ?? -1] ?? all.find(({ move }) => samePoint(move, pinned.value));
    if (shown && !steering.value) {
      return { alone: true, stones: numberedLine(trustedLine(shown), turn.value) };
    }
    const isOff = analysisSettings.value.pace === "off" && !isThinking.value;
    const isQuiet = isOff || isSelecting.value;
    const discs = (isQuiet ? [] : all).map((candidate, place): Mark => {
      const value = valueText(candidate);
      const key = place < lines.value.length ? "candidate" : "playedCandidate";
      const label = t(key, { rank: place + 1, value });
      return { ...candidate.move, shape: "disc", tone: "engine", text: value, label };
    });
    const lists = STEERS.flatMap((how) =>
      steered.value[how].map((point): Mark => {
        const shape = how === "only" ? "square" : "cross";
        return { ...point, shape, tone: "engine", label: t(`marked-${how}`) };
      }),
    );
    return { marks: [...lists, ...discs, ...adviceMarks()], pointing: Boolean(steering.value) };
  },

  pick(point) {
    const isEmpty = !game.value.cells()[point.y * game.value.width + point.x];
    if (steering.value && isEmpty) steer(steering.value, point);
    return Boolean(steering.value);
  },

  escape() {
    pinned.value = undefined;
    steering.value = undefined;
  },
};
