// Help on the Play screen: hints, marks, warnings and the threats read out.

import { type Job, startJob } from "../../engine/client";
import { type Hint, NO_DOWNLOAD, type Risk, type Row } from "../../engine/coach-results";
import { lang, words } from "../../locales/text";
import { failureText } from "../../play/attempt/engine-words";
import { hintOverlay, hintText } from "../../play/attempt/hints";
import { Words } from "../../play/attempt/words";
import type { Match, Remark } from "../../play/match";
import { ShownLine } from "../../play/shown-line";
import { stepActions } from "../../play/stepping";
import { aids } from "../../store/things/play";
import { type Overlay, opposite, type Point, samePoint } from "../../view/scene";
import { mergeOverlays } from "../../view/scene-of";
import { isAutomatic, isOn } from "./aid-settings";
import { aim, boardOptions } from "./state";

const t = words("help");
const playWords = words("play");

/** A beginner who has not asked for warnings gets them only for losses this near. */
const PLAIN_LOSS = 3;

/** What has been shown for a match's position. */
interface Shown {
  revision: number;
  /** Null for a side that can only pass. */
  hint?: Hint | null;
  hintPresses?: number;
  seekingHint?: boolean;
  /** The point that has been warned of, and may now be played. */
  warned?: Point;
}
const shown = new WeakMap<Match, Shown>();

function shownFor(match: Match): Shown {
  const known = shown.get(match);
  const current = known?.revision === match.revision ? known : { revision: match.revision };
  shown.set(match, current);
  return current;
}

/** A job's result, or null if the position changes first. */
async function whileCurrent<T>(match: Match, job: Job<T>): Promise<T | null> {
  const { revision } = match;
  const stopListening = match.listen(() => match.revision !== revision && job.cancel());
  return job.result.finally(stopListening);
}

function sayFailure(match: Match, error: unknown) {
  match.say({ tone: "bad", text: ({ lang }) => failureText(lang, error) });
}

export async function nextHint(match: Match) {
  const state = shownFor(match);
  if (state.seekingHint || !match.yourTurn) return;
  if (state.hint === undefined) {
    state.seekingHint = true;
    match.say({ text: () => playWords("hintWait") });
    const job = startJob("hint", match.game, { ...NO_DOWNLOAD, assignment: undefined });
    const done = await whileCurrent(match, job).catch((error) => sayFailure(match, error));
    state.seekingHint = false;
    if (!done) return;
    state.hint = done.found;
  }
  const { hint } = state;
  if (!hint) return match.say({ text: () => playWords("hintPass") });
  const presses = (state.hintPresses ?? 0) + 1;
  state.hintPresses = presses;
  match.say({
    text: (options) => hintText(new Words(match.game, options), hint, presses),
    overlay: hintOverlay(lang.value, hint, presses),
  });
}

async function findRows(match: Match): Promise<Row[] | undefined> {
  const job = startJob("threats", match.game);
  return (await whileCurrent(match, job))?.found ?? undefined;
}

/** A four's band is solid and its points squares; a three's is dashed and its points dots. */
function rowsOverlay(rows: Row[], { game, view }: Match): Overlay {
  const names = new Words(game, boardOptions.value);
  const isYours = ({ owner }: Row) => game.details()[owner] === view.actor;
  const tone = (row: Row) => (isYours(row) ? "good" : "bad");
  return {
    lines: rows.map((row) => ({
      points: row.stones,
      tone: tone(row),
      dashed: row.kind === "open-three",
    })),
    marks: rows.flatMap((row) => {
      const label = t("markLabel", {
        side: names.side(row.owner),
        row: names.row(row.kind),
      });
      const shape = row.kind === "open-three" ? "dot" : "square";
      return row.points.map((point) => ({ ...point, shape, tone: tone(row), label }) as const);
    }),
  };
}

export async function markThreats(match: Match) {
  const rows = await findRows(match);
  if (rows && isOn("marks", match)) match.mark(rowsOverlay(rows, match));
}

export async function readThreats(match: Match) {
  if (match.over || !match.view.aidsAllowed) return;
  // Clearing the line first makes a screen reader say the same threats again.
  match.say({ text: () => "" });
  const rows = await findRows(match).catch((error) => sayFailure(match, error));
  if (!rows) return;
  const text: Remark["text"] = (options) => {
    const names = new Words(match.game, options);
    const sentences = rows.map(({ owner, kind, stones, points }) =>
      t("rowAt", {
        side: names.side(owner),
        row: names.row(kind),
        stones: names.all(stones),
        points: names.any(points),
      }),
    );
    return names.sentences(...sentences) || t("noThreats");
  };
  match.say({ text, overlay: match.marks ? undefined : rowsOverlay(rows, match) });
}

function warningText(names: Words, point: Point, risk: Risk, line: ShownLine): string {
  const { ignored, moves } = risk;
  const values = { point: names.point(point), side: names.side(line.line.first) };
  return names.sentences(
    ignored
      ? t(ignored.kind === "open-three" ? "ignoresThree" : "ignoresFour", values)
      : t("loses", { ...values, moves: moves ?? 0 }),
    line.note(names.options, names.height),
    t("goAhead"),
  );
}

/** Warns, once, of a move that ignores a row or provably loses. Returns whether it has. */
export async function warnOf(match: Match, point: Point): Promise<boolean> {
  const { game } = match;
  const state = shownFor(match);
  if (samePoint(state.warned, point) || game.opening()) return false;
  const within = aids.value.warnings === "auto" ? PLAIN_LOSS : undefined;
  const job = startJob("risk", game, { ...NO_DOWNLOAD, within, point });
  const risk = (await whileCurrent(match, job))?.found;
  if (!risk) return false;
  const colour = game.status().turn;
  const { ignored, trap } = risk;
  const held: Overlay = {
    stones: [{ ...point, colour, text: "?" }],
    lines: ignored ? [{ points: ignored.stones, tone: "bad" }] : [],
  };
  const line = new ShownLine({ points: risk.line, first: opposite(colour), trap });
  state.warned = point;
  if (!isAutomatic(match)) match.act("aid");
  // A threat's points would cover the line's numbers.
  match.mark({ lines: match.marks?.lines });
  match.say({
    tone: "bad",
    text: (options) => warningText(new Words(game, options), point, risk, line),
    get overlay() {
      return mergeOverlays(held, line.overlay(boardOptions.value));
    },
    actions: (language) => (line.isLong ? stepActions(language, line, false) : []),
  });
  // By touch, one more tap goes ahead.
  aim.value = { point };
  return true;
}
