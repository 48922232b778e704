// A game on paper: who played, the numbered board, the moves, and what the record says of them.
import { h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { errorsText, playText, printText as t } from "../../locales/text";
import { resultText } from "../../play/status";
import { ruleName } from "../../ui/errors";
import type { Host } from "../../ui/host";
import { sideName } from "../../view/names";
import { Game, loadFull } from "../../wasm/full";
import { bookFigure, Printout } from "./printout";

/** What is known of a game that its record does not say. */
export interface Known {
  title?: string;
  black?: string;
  white?: string;
  result?: string;
}

/** A library may have hundreds of ways on, each a whole game long. */
const MOST_VARIATIONS = 8;
const LONGEST_VARIATION = 40;

/** "12. j7", for the move that led to the cursor. */
function lastMoveName(lang: Lang, game: Game): string {
  const { last } = game.details();
  const name = last ? game.pointName(last.x, last.y) : playText(lang, "pass");
  return `${game.status().moves}.\u00a0${name}`;
}

function facts(host: Host, game: Game, known: Known): HTMLElement {
  const { lang } = host;
  const { width, height, k, rule, opening } = game.options();
  const root = (key: string) => game.rootProperty(key);
  const rules = [`${width}×${height}`, ruleName(lang, rule), k !== 5 && t(lang, "inARow", { k })];
  const onBoard = resultText({ game }, { ...host.viewOptions(), look: "book" });
  const rows = [
    [sideName(lang, "black"), root("PB") || known.black],
    [sideName(lang, "white"), root("PW") || known.white],
    [t(lang, "event"), [root("EV"), root("RO")].filter(Boolean).join(" · ")],
    [t(lang, "date"), root("DT")],
    [
      t(lang, "rules"),
      [...rules, opening && errorsText(lang, opening)].filter(Boolean).join(" · "),
    ],
    [t(lang, "result"), onBoard || known.result || root("RE")],
  ];
  const filled = rows.filter(([, value]) => value);
  return h("dl", {}, ...filled.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));
}

/** Moves and comments from one of the ways on, with the variations inside it in brackets. */
function lineFrom(lang: Lang, game: Game, place: number, room: { moves: number }): string {
  const line = game.copy();
  const parts: string[] = [];
  let fork: Game | undefined;
  for (let goesOn = line.takeBranch(place); goesOn; goesOn = line.takeBranch(0)) {
    if (room.moves-- <= 0) {
      parts.push("…");
      break;
    }
    parts.push(lastMoveName(lang, line), line.lesson().comment);
    for (let other = 1; fork && other < fork.lesson().branches.length && room.moves >= 0; other++) {
      parts.push(`(${lineFrom(lang, fork, other, room)})`);
    }
    fork?.free();
    fork = line.lesson().branches.length > 1 ? line.copy() : undefined;
  }
  fork?.free();
  line.free();
  return parts.filter(Boolean).join(" ");
}

/** The ways on from the cursor other than `taken`, each with its comments. */
function variations(lang: Lang, game: Game, taken: string): HTMLElement[] {
  const lines = [...game.lesson().branches.keys()]
    .map((place) => lineFrom(lang, game, place, { moves: LONGEST_VARIATION }))
    .filter((line) => line !== taken && !line.startsWith(`${taken} `));
  const shown = lines.length > MOST_VARIATIONS ? [...lines.slice(0, MOST_VARIATIONS), "…"] : lines;
  return shown.map((line) => h("p", { class: "variation" }, t(lang, "instead", { line })));
}

/** Walks the line from its start, and leaves the game at its end. */
function walk(lang: Lang, game: Game) {
  const moves: HTMLElement[] = [];
  const remarks: HTMLElement[] = [];
  const { steps } = game.details();
  let before: Game | undefined;
  for (let step = 0; step <= steps; step++) {
    game.seek(step);
    const { comment, markup, branches } = game.lesson();
    const { moves: number, turn } = game.status();
    const name = number > 0 ? lastMoveName(lang, game) : t(lang, "start");
    if (number > moves.length) {
      const { last } = game.details();
      const cell = last && game.cells()[last.y * game.width + last.x];
      const isBlack = last ? cell === 1 : turn === "white";
      moves.push(h("li", { class: isBlack ? "black" : "white" }, name));
    }
    const others = before ? variations(lang, before, name) : [];
    before?.free();
    before = branches.length > 1 ? game.copy() : undefined;
    const isMarked = markup.shapes.length + markup.labels.length + markup.arrows.length > 0;
    if (!comment && !isMarked && others.length === 0) continue;
    const words = h("div", {}, h("h3", {}, name), comment && h("p", {}, comment), ...others);
    remarks.push(h("div", { class: "remark" }, words, isMarked && bookFigure(game)));
  }
  return { moves, remarks };
}

/** Prints the line that leads through the save's cursor. */
export async function printScoreSheet(host: Host, save: string, known: Known = {}) {
  await loadFull();
  const { lang } = host;
  const game = Game.load(save);
  const { moves, remarks } = walk(lang, game);
  // The whole board, and every number, whatever the last comment shows.
  const end = game.lineOnly();
  const sheet = h(
    "article",
    { class: "sheet score-sheet" },
    h("h2", {}, known.title || game.lesson().title || t(lang, "scoreSheet")),
    h("div", { class: "overview" }, bookFigure(end, 1), facts(host, game, known)),
    moves.length > 0 && h("ol", { class: "moves" }, ...moves),
    ...remarks,
  );
  game.free();
  end.free();
  new Printout(lang, t(lang, "scoreSheet")).show([sheet]);
}
