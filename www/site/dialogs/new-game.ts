import { h } from "../../lib/dom";
import { store } from "../../lib/store";
import { randomId } from "../../library/revision";
import { siteText, dialogsText as t } from "../../locales/text";
import { DEFAULT_LEVEL, TOP_LEVEL } from "../../play/computer";
import { levelName } from "../../play/levels";
import { checkbox, field, openDialog, select } from "../../ui/dialog";
import { explain, ruleName } from "../../ui/errors";
import { sideName } from "../../view/names";
import {
  Game,
  type GameOptions,
  type Opponent,
  type Rule,
  type Seat,
  Session,
} from "../../wasm/slim";
import type { Shell } from "../shell";
import { openHelp } from "./help";
import { savedGames } from "./saved-games";

const PRESETS = {
  gomoku: {},
  big: { width: 20, height: 20 },
  mini: { width: 5, height: 5 },
  tictactoe: { width: 3, height: 3, k: 3 },
  standard: { rule: "standard" },
  renju: { rule: "renju" },
  caro: { rule: "caro" },
  custom: {},
} satisfies Record<string, GameOptions>;
type Preset = keyof typeof PRESETS;

const OPPONENTS = ["computer", "human", "link"] as const;
const RULES = ["freestyle", "standard", "renju", "caro"] as const;
const FIRST_TIME = {
  opponent: "computer",
  level: `${DEFAULT_LEVEL}`,
  you: "first",
  preset: "gomoku",
  width: "15",
  height: "15",
  k: "5",
  rule: "freestyle",
  swap2: "",
};
/** The form's fields, as text. */
type Choices = typeof FIRST_TIME;

const lastChoices = store("new-game", 1, (data): Choices => ({ ...FIRST_TIME, ...data }));

function gameOptions({ preset, width, height, k, rule, swap2 }: Choices): GameOptions {
  const custom = { width: Number(width), height: Number(height), k: Number(k), rule: rule as Rule };
  return {
    ...(preset === "custom" ? custom : PRESETS[preset as Preset]),
    opening: swap2 ? "swap2" : null,
  };
}

function opponentOf({ opponent, level, you }: Choices): Opponent {
  if (opponent === "human") return { kind: "human" };
  if (opponent === "link")
    return { kind: "link", you: you as Seat, series: randomId(), round: 1, shared: null };
  return { kind: "computer", you: you as Seat, level: Number(level) };
}

/** The form's controls, with the parts that come and go. */
function controls({ lang }: Shell, last: Choices) {
  const opponents = OPPONENTS.map((value) => {
    const checked = value === "computer" || value === last.opponent;
    const radio = h("input", { type: "radio", name: "opponent", value, checked });
    return h("label", {}, radio, h("span", {}, t(lang, value)));
  });
  const levels = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => {
    return [`${level}`, `${level} · ${levelName(lang, level)}`] as const;
  });
  const presets = (Object.keys(PRESETS) as Preset[]).map((key) => [key, t(lang, key)] as const);
  const number = (name: "width" | "height" | "k") =>
    field(t(lang, name), h("input", { type: "number", name, value: last[name], min: 3, max: 26 }));
  const rules = RULES.map((rule) => [rule, ruleName(lang, rule)] as const);
  const seats = select(
    "you",
    [
      ["first", ""],
      ["second", ""],
    ],
    last.you,
  );
  return {
    opponent: h(
      "div",
      { class: "segments", role: "radiogroup", "aria-label": t(lang, "opponent") },
      ...opponents,
    ),
    trust: h("p", { class: "note" }, siteText(lang, "trust")),
    level: field(t(lang, "level"), select("level", levels, last.level)),
    seats,
    you: field(t(lang, "youPlay"), seats),
    preset: field(t(lang, "game"), select("preset", presets, last.preset)),
    about: h("p", { class: "note", "aria-live": "polite" }),
    custom: h(
      "div",
      { class: "fields" },
      number("width"),
      number("height"),
      number("k"),
      field(t(lang, "rule"), select("rule", rules, last.rule)),
    ),
    swap2: checkbox("swap2", t(lang, "swap2"), Boolean(last.swap2)),
    swap2About: h("p", { class: "note" }, t(lang, "swap2About")),
    problem: h("p", { class: "bad", role: "alert" }),
  };
}

export function openNewGame(site: Shell): HTMLDialogElement {
  const { lang } = site;
  const ui = controls(site, lastChoices.read() ?? FIRST_TIME);
  const read = () => ({ ...FIRST_TIME, ...Object.fromEntries(new FormData(form)) }) as Choices;

  const refresh = () => {
    const choices = read();
    ui.trust.hidden = choices.opponent !== "link";
    ui.level.hidden = choices.opponent !== "computer";
    ui.you.hidden = choices.opponent === "human";
    ui.custom.hidden = choices.preset !== "custom";
    ui.about.textContent = t(lang, `${choices.preset as Preset}About`);
    ui.problem.textContent = "";
    const { look } = site.viewOptions(gameOptions(choices));
    const labels = choices.swap2
      ? [t(lang, "opens"), t(lang, "picks")]
      : [
          t(lang, "goesFirst", { side: sideName(lang, "black", look) }),
          t(lang, "goesSecond", { side: sideName(lang, "white", look) }),
        ];
    for (const option of ui.seats.options) option.text = labels[option.index] ?? "";
  };

  const start = (event: Event) => {
    event.preventDefault();
    const choices = read();
    let game: Game;
    try {
      game = new Game(gameOptions(choices));
    } catch (error) {
      ui.problem.textContent = explain(lang, error);
      return;
    }
    lastChoices.write(choices);
    dialog.close();
    site.begin(new Session(game, { opponent: opponentOf(choices) }));
    site.close();
  };

  const resume = () => {
    dialog.close();
    site.close();
  };
  const form: HTMLFormElement = h(
    "form",
    { novalidate: true, oninput: refresh, onchange: refresh, onsubmit: start },
    ui.opponent,
    ui.trust,
    h("div", { class: "fields" }, ui.level, ui.you),
    ui.preset,
    ui.about,
    ui.custom,
    ui.swap2,
    ui.swap2About,
    ui.problem,
    h(
      "div",
      { class: "actions" },
      site.match.view.unfinished
        ? h("button", { type: "button", onclick: resume }, t(lang, "resume"))
        : h("button", { type: "button", onclick: () => openHelp(site) }, siteText(lang, "help")),
      h("button", { class: "primary", autofocus: true }, t(lang, "start")),
    ),
  );
  refresh();
  const others = savedGames(site, false);
  const dialog = openDialog(lang, siteText(lang, "newGame"), form, ...others);
  return dialog;
}
