// Help on the Play screen: hints, marks, warnings and the threats read out.

import { type Job, startJob } from "../../engine/client";
import { type Hint, NO_DOWNLOAD, type Row, type Win } from "../../engine/coach-results";
import { adoptStyles, h } from "../../lib/dom";
import { messageOf } from "../../lib/errors";
import { playText, helpText as t } from "../../locales/text";
import css from "../../play/attempt/coach.css";
import { findHint, hintRemark, LAST_STAGE } from "../../play/attempt/hints";
import { Words } from "../../play/attempt/words";
import type { PlayHost } from "../../play/host";
import type { Match, Remark } from "../../play/match";
import { field, select } from "../../ui/dialog";
import { numberedLine, type Overlay, opposite, type Point, samePoint } from "../../view/scene";
import { aids, isOn, SETTINGS, setAid } from "./options";

export { countResult } from "./streak";

/** A beginner who has not asked for warnings gets them only for losses this near. */
const PLAIN_LOSS = 3;

/** What has been shown for a match's position. */
interface Shown {
  revision: number;
  hint?: { found: Hint | null; stage: number };
  seekingHint?: boolean;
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
  const reason = messageOf(error);
  match.say({ tone: "bad", text: ({ lang }) => playText(lang, "engineFailed", { reason }) });
}

export async function nextHint({ match, lang }: PlayHost) {
  const state = shownFor(match);
  if (state.seekingHint || !match.yourTurn) return;
  if (!state.hint) {
    state.seekingHint = true;
    match.say({ text: ({ lang }) => playText(lang, "hintWait") });
    const result = await whileCurrent(match, findHint(match.game)).catch((error) =>
      sayFailure(match, error),
    );
    state.seekingHint = false;
    if (!result) return;
    state.hint = { found: result.hint, stage: 0 };
  }
  state.hint.stage = Math.min(state.hint.stage + 1, LAST_STAGE);
  match.say(hintRemark(state.hint.found, state.hint.stage, match.game, lang));
}

async function findRows(match: Match): Promise<Row[] | undefined> {
  const job = startJob<{ rows: Row[] }>("threats", match.game, NO_DOWNLOAD);
  return (await whileCurrent(match, job))?.rows;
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
  if (match.over) return;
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

/** Warns of a move that provably loses, once. Returns whether it has. */
export async function objects(match: Match, point: Point): Promise<boolean> {
  const { game } = match;
  const state = shownFor(match);
  if (samePoint(state.warned, point) || game.opening()) return false;
  const within = aids().warnings === "auto" ? PLAIN_LOSS : undefined;
  const options = { ...NO_DOWNLOAD, within, point: game.pointName(point.x, point.y) };
  const win = (await whileCurrent(match, startJob<{ win: Win | null }>("risk", game, options)))
    ?.win;
  if (!win) return false;
  state.warned = point;
  const colour = game.status().turn;
  // A threat's points would cover the line's numbers.
  match.mark({ lines: match.marks?.lines });
  match.say({
    tone: "bad",
    overlay: {
      stones: [{ ...point, colour, text: "?" }, ...numberedLine(win.line, opposite(colour))],
    },
    text(options) {
      const words = new Words(game, options);
      const values = { point: words.point(point), side: words.side(opposite(colour)) };
      return t(words.lang, "warning", { ...values, moves: win.moves });
    },
  });
  return true;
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
