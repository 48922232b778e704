// Help on the Play screen: hints, marks, warnings and the threats read out.

import { startJob } from "../../engine/client";
import { NO_DOWNLOAD, type Risk, type Row } from "../../engine/coach-results";
import { adoptStyles, h } from "../../lib/dom";
import { playText, helpText as t } from "../../locales/text";
import { failureText } from "../../play/attempt/engine-words";
import { findHint, type Work } from "../../play/attempt/examiner";
import { StagedHint } from "../../play/attempt/hints";
import { Words } from "../../play/attempt/words";
import type { PlayHost } from "../../play/host";
import type { Match, Remark } from "../../play/match";
import { ShownLine } from "../../play/shown-line";
import { stepActions } from "../../play/stepping";
import type { Action } from "../../ui/buttons";
import { field, select } from "../../ui/dialog";
import { type Overlay, opposite, type Point, samePoint } from "../../view/scene";
import { mergeOverlays } from "../../view/scene-of";
import { aids, isOn, SETTINGS, setAid } from "./options";
import css from "./settings.css";

/** A beginner who has not asked for warnings gets them only for losses this near. */
const PLAIN_LOSS = 3;

/** What has been shown for a match's position. */
interface Shown {
  revision: number;
  hint?: StagedHint;
  seekingHint?: boolean;
  warning?: { point: Point; line: ShownLine; remark: Remark };
}
const shown = new WeakMap<Match, Shown>();

function shownFor(match: Match): Shown {
  const known = shown.get(match);
  const current = known?.revision === match.revision ? known : { revision: match.revision };
  shown.set(match, current);
  return current;
}

/** A job's result, or null if the position changes first. */
async function whileCurrent<T>(match: Match, job: Work<T>): Promise<T | null> {
  const { revision } = match;
  const stopListening = match.listen(() => match.revision !== revision && job.cancel());
  return job.result.finally(stopListening);
}

function sayFailure(match: Match, error: unknown) {
  match.say({ tone: "bad", text: ({ lang }) => failureText(lang, error) });
}

export async function nextHint({ match, lang }: PlayHost) {
  const state = shownFor(match);
  if (state.seekingHint || !match.yourTurn) return;
  if (!state.hint) {
    state.seekingHint = true;
    match.say({ text: ({ lang }) => playText(lang, "hintWait") });
    const advice = await whileCurrent(match, findHint(match.game)).catch((error) =>
      sayFailure(match, error),
    );
    state.seekingHint = false;
    if (!advice) return;
    state.hint = new StagedHint(advice, match.game);
  }
  match.say(state.hint.next(lang));
}

async function findRows(match: Match): Promise<Row[] | undefined> {
  const job = startJob("threats", match.game);
  return (await whileCurrent(match, job))?.found ?? undefined;
}

/** A four's band is solid and its points squares; a three's is dashed and its points dots. */
function rowsOverlay(rows: Row[], host: PlayHost): Overlay {
  const { game, view } = host.match;
  const words = new Words(game, host.viewOptions(game.options()));
  const isYours = ({ owner }: Row) => game.details()[owner] === view.actor;
  const tone = (row: Row) => (isYours(row) ? "good" : "bad");
  return {
    lines: rows.map((row) => ({
      points: row.stones,
      tone: tone(row),
      dashed: row.kind === "open-three",
    })),
    marks: rows.flatMap((row) => {
      const label = t(words.lang, "markLabel", {
        side: words.side(row.owner),
        row: words.row(row.kind),
      });
      const shape = row.kind === "open-three" ? "dot" : "square";
      return row.points.map((point) => ({ ...point, shape, tone: tone(row), label }) as const);
    }),
  };
}

export async function markThreats(host: PlayHost) {
  const { match } = host;
  const rows = match.over || !isOn("marks", match) ? [] : await findRows(match);
  if (rows && match === host.match) match.mark(rowsOverlay(rows, host));
}

export async function readThreats(host: PlayHost) {
  const { match } = host;
  if (match.over || !match.view.aidsAllowed) return;
  // Clearing the line first makes a screen reader say the same threats again.
  match.say({ text: () => "" });
  const rows = await findRows(match).catch((error) => sayFailure(match, error));
  if (!rows || match !== host.match) return;
  const text: Remark["text"] = (options) => {
    const words = new Words(match.game, options);
    const sentences = rows.map(({ owner, kind, stones, points }) =>
      t(words.lang, "rowAt", {
        side: words.side(owner),
        row: words.row(kind),
        stones: words.all(stones),
        points: words.any(points),
      }),
    );
    return words.sentences(...sentences) || t(words.lang, "noThreats");
  };
  match.say({ text, overlay: match.marks ? undefined : rowsOverlay(rows, host) });
}

function warningText(words: Words, point: Point, risk: Risk, line: ShownLine): string {
  const { lang } = words;
  const { ignored, moves } = risk;
  const values = { point: words.point(point), side: words.side(line.line.first) };
  return words.sentences(
    ignored
      ? t(lang, ignored.kind === "open-three" ? "ignoresThree" : "ignoresFour", values)
      : t(lang, "loses", { ...values, moves: moves ?? 0 }),
    line.note(words.options, words.height),
    t(lang, "goAhead"),
  );
}

/** Warns, once, of a move that ignores a row or provably loses. Returns whether it has. */
export async function objects({ match, lang }: PlayHost, point: Point): Promise<boolean> {
  const { game } = match;
  const state = shownFor(match);
  if (samePoint(state.warning?.point, point) || game.opening()) return false;
  const within = aids().warnings === "auto" ? PLAIN_LOSS : undefined;
  const job = startJob("risk", game, { ...NO_DOWNLOAD, within, point });
  const risk = (await whileCurrent(match, job))?.found;
  if (!risk) return false;
  const colour = game.status().turn;
  const { ignored, trap } = risk;
  const held: Overlay = {
    stones: [{ ...point, colour, text: "?" }],
    lines: ignored ? [{ points: ignored.stones, tone: "bad" }] : [],
  };
  const remark: Remark = {
    tone: "bad",
    text: (options) => warningText(new Words(game, options), point, risk, line),
  };
  const show = () => {
    remark.overlay = mergeOverlays(held, line.overlay({ lang }));
    match.say(remark);
  };
  const line = new ShownLine({ points: risk.line, first: opposite(colour), trap }, show);
  state.warning = { point, line, remark };
  // A threat's points would cover the line's numbers.
  match.mark({ lines: match.marks?.lines });
  show();
  return true;
}

/** The buttons that step through the line of the warning on show. */
export function warningSteps({ match, lang }: PlayHost): Action[] {
  const { warning } = shownFor(match);
  const isShown = warning && warning.remark === match.remark && warning.line.isLong;
  return isShown ? stepActions(lang, warning.line, false) : [];
}

export function settingRows(host: PlayHost): HTMLElement[] {
  const { lang } = host;
  const fields = (["marks", "warnings"] as const).map((aid) => {
    const menu = select(
      aid,
      SETTINGS.map((value) => [value, t(lang, value)] as const),
      aids()[aid],
    );
    menu.addEventListener("change", () => {
      setAid(aid, menu.value);
      markThreats(host).catch((error) => sayFailure(host.match, error));
    });
    return field(t(lang, aid), menu);
  });
  adoptStyles(css);
  return [
    h("div", { class: "coach-settings" }, ...fields, h("p", { class: "note" }, t(lang, "key"))),
  ];
}
