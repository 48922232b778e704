// The ladder of the levels, the rating and the record.
import { adoptStyles, fill, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { type Result, recordStore } from "../../library/record";
import { errorsText, siteText, ladderText as t } from "../../locales/text";
import { TOP_LEVEL } from "../../play/computer";
import type { PlayHost } from "../../play/host";
import { levelName } from "../../play/levels";
import { face } from "../../ui/faces";
import type { Screen } from "../../ui/host";
import { Game, Session } from "../../wasm/play";
import css from "./ladder.css";
import { levelRating, ratingOf } from "./rating";
import { bestWin, kindOf, nextLevel, OTHER, tally } from "./standing";

export { countGame } from "./count";

const TOP_FIRST = Array.from({ length: TOP_LEVEL + 1 }, (_, index) => TOP_LEVEL - index);

/** Under the rules of the game on the board, if such games count. */
function challenge(host: PlayHost, level: number) {
  const rules = host.match.game.options();
  const game = new Game(kindOf(rules) === OTHER ? {} : rules);
  host.begin(new Session(game, { opponent: { kind: "computer", you: "first", level } }));
  host.close();
}

function rung(host: PlayHost, results: Result[], level: number): HTMLElement {
  const { lang } = host;
  const win = bestWin(results, level);
  const isNext = level === nextLevel(results);
  const name = levelName(lang, level);
  const beaten = win && t(lang, win.helped ? "beatenHelped" : "beaten", { count: win.moves });
  const play = h(
    "button",
    {
      type: "button",
      class: isNext ? "primary" : "quiet",
      "aria-label": t(lang, "playLevel", { level: name }),
      onclick: () => challenge(host, level),
    },
    t(lang, "play"),
  );
  const state = win && (win.helped ? "helped" : "beaten");
  return h(
    "li",
    { class: isNext ? "next card" : state },
    face(level),
    h(
      "div",
      {},
      h("h3", {}, name, h("small", {}, `${levelRating(level)}`)),
      h("p", { class: "note" }, siteText(lang, `says${level}` as "says0")),
      (isNext || beaten) && h("p", { class: "mark" }, beaten || t(lang, "next")),
    ),
    play,
  );
}

function ratingCard(lang: Lang, results: Result[]): HTMLElement {
  const rating = ratingOf(results);
  const from = rating?.provisional ? "provisional" : "settled";
  return h(
    "section",
    { class: "card rating" },
    h("h2", {}, t(lang, "rating")),
    rating && h("b", {}, `${rating.value}`),
    h("p", {}, rating ? t(lang, from, { count: rating.games }) : t(lang, "noRating")),
    h("p", { class: "note" }, t(lang, "ownScale")),
  );
}

function recordTable(lang: Lang, kind: string, results: Result[]): HTMLElement {
  const rows = TOP_FIRST.flatMap((level) => {
    const games = results.filter((result) => result.level === level);
    if (games.length === 0) return [];
    const { win, helpedWins, loss, draw } = tally(games);
    const cells = [win, helpedWins, loss, draw].map((count) => h("td", {}, `${count}`));
    return h("tr", {}, h("th", { scope: "row" }, levelName(lang, level)), ...cells);
  });
  const heads = (["level", "won", "helped", "lost", "drawn"] as const).map((key) =>
    h("th", { scope: "col" }, t(lang, key)),
  );
  const caption = errorsText.has(lang, kind) ? errorsText(lang, kind) : t(lang, "otherBoards");
  const head = h("thead", {}, h("tr", {}, ...heads));
  return h("table", {}, h("caption", {}, caption), head, h("tbody", {}, ...rows));
}

function recordCard(lang: Lang, results: Result[]): HTMLElement {
  const kinds = [...new Set(results.map(({ kind }) => kind))];
  const ofKind = (kind: string) => results.filter((result) => result.kind === kind);
  return h(
    "section",
    { class: "card record" },
    h("h2", {}, t(lang, "record")),
    ...kinds.map((kind) => recordTable(lang, kind, ofKind(kind))),
    results.length === 0 && h("p", {}, t(lang, "noGames")),
    h("p", { class: "note" }, t(lang, "whatCounts")),
    !recordStore.saving && h("p", { class: "note bad" }, t(lang, "notSaved")),
  );
}

export const ladderScreen: Screen<PlayHost> = (root, host) => {
  adoptStyles(css);
  const update = () => {
    const { lang } = host;
    const results = recordStore.read()?.results ?? [];
    const rungs = TOP_FIRST.map((level) => rung(host, results, level));
    const list = h("ol", { class: "rungs", "aria-label": siteText(lang, "ladder") }, ...rungs);
    const side = h(
      "div",
      { class: "standing" },
      ratingCard(lang, results),
      recordCard(lang, results),
    );
    fill(root, h("div", { class: "ladder" }, list, side));
  };
  const followTabs = ({ key }: StorageEvent) => key === "wuziqi:record" && update();
  update();
  root.querySelector(".next")?.scrollIntoView({ block: "nearest" });
  addEventListener("storage", followTabs);
  return { update, dispose: () => removeEventListener("storage", followTabs) };
};
