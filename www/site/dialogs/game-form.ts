// The controls of the New game dialog: whom to play, which game, and the rest folded away.
import { h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { errorsText, siteText, dialogsText as t } from "../../locales/text";
import { OPENINGS, openingCodes, openingTitle } from "../../play/named-opening";
import { checkbox, field, select } from "../../ui/dialog";
import { ICONS, icon } from "../../ui/icons";
import { sideName } from "../../view/names";
import type { ViewOptions } from "../../view/scene";
import type { Opening } from "../../wasm/play";
import { diagram } from "./diagrams";
import { type Choices, CLOCK_LIMITS, type Preset, presetsFor } from "./game-choices";
import { levelTiles, tiles } from "./pickers";

const OPPONENTS = {
  computer: "M5 8h14v11H5zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",
  human: "M5 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M2 20a6 6 0 0 1 12 0m1-15a3 3 0 1 1 0 6m2 3q5 1 5 6",
  live: "M13 3 5 14h6l-1 7 9-11h-7z",
  link: "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
};
const RULES = ["freestyle", "standard", "renju", "caro", "caro-overline"] as const;

const FIVE = "....... .x..... ..xo... ..ox... ...oxo. .....x. .......";
const PICTURES: Record<Preset, () => SVGElement> = {
  gomoku: () => diagram(FIVE),
  standard: () => diagram("....... ....o.. ..o.... .xxxxx. ...oo.. ....... ......."),
  renju: () => diagram("....... .o...o. ....... .xx!... ...x.o. .o.x... ......."),
  caro: () => diagram("....... ....... ..o.o.. oxxxxx. ...o... ....... ......."),
  big: () => diagram(FIVE, 3),
  mini: () => diagram("..... .ox.. .xxo. ..o.. ....."),
  tictactoe: () => diagram("x.o .xo ..x"),
  custom: () => icon(ICONS.sliders),
};

export class GameForm {
  private readonly parts;

  constructor(
    private readonly lang: Lang,
    last: Choices,
  ) {
    const number = (name: keyof Choices & Parameters<typeof t>[1], limits: object) =>
      field(t(lang, name), h("input", { type: "number", name, value: last[name], ...limits }));
    const side = (name: "width" | "height" | "k") => number(name, { min: 3, max: 26 });
    const time = (name: keyof typeof CLOCK_LIMITS) =>
      number(name, { min: 0, max: CLOCK_LIMITS[name].max });
    const menu = (name: "you" | "rule" | "opening" | "from" | "clock", options: string[][]) =>
      field(t(lang, name), select(name, options as [string, string][], last[name]));
    const named = (key: (typeof RULES | typeof OPENINGS)[number]) => [key, errorsText(lang, key)];
    const fields = (...controls: HTMLElement[]) => h("div", { class: "fields" }, ...controls);
    const opponents = Object.entries(OPPONENTS).map(([value, path]) => ({
      value,
      picture: icon(path),
      label: t(lang, value as keyof typeof OPPONENTS),
    }));
    const presets = presetsFor(lang).map((value) => ({
      value,
      picture: PICTURES[value](),
      label: t(lang, value),
    }));

    this.parts = {
      opponent: tiles("opponent", t(lang, "opponent"), opponents, last.opponent),
      aboutOpponent: h("p", { class: "note" }),
      level: levelTiles(lang, last.level),
      preset: tiles("preset", t(lang, "game"), presets, last.preset),
      about: h("p", { class: "note", "aria-live": "polite" }),
      custom: fields(side("width"), side("height"), side("k"), menu("rule", RULES.map(named))),
      summary: h("small"),
      you: menu("you", [["first"], ["second"]]),
      clock: menu("clock", [
        ["", t(lang, "noClock")],
        ["increment", t(lang, "withIncrement")],
        ["per-move", t(lang, "perMove")],
      ]),
      increment: fields(time("minutes"), time("increment")),
      perMove: time("seconds"),
      opening: menu("opening", [["", t(lang, "noOpening")], ...OPENINGS.map(named)]),
      aboutOpening: h("p", { class: "note" }),
      from: menu("from", [
        ["", t(lang, "emptyBoard")],
        ["balanced", t(lang, "balanced")],
        ...openingCodes().map((code) => [code, openingTitle(lang, code)]),
      ]),
      overline: checkbox("overline", t(lang, "overline"), Boolean(last.overline)),
    };
  }

  get controls(): HTMLElement[] {
    const { opponent, aboutOpponent, level, preset, about, custom, summary, ...folded } =
      this.parts;
    const title = h("summary", {}, t(this.lang, "more"), summary);
    const more = h("details", {}, title, h("div", {}, ...Object.values(folded)));
    return [opponent, aboutOpponent, level, preset, about, custom, more];
  }

  /** Shows the parts that these choices call for. */
  follow(choices: Choices, look: ViewOptions["look"]) {
    const { lang, parts } = this;
    const { opponent, preset, opening } = choices;
    const clock = opponent === "link" ? "" : choices.clock;
    const aboutOpponent = { link: siteText(lang, "trust"), live: t(lang, "liveAbout") }[opponent];
    parts.aboutOpponent.textContent = aboutOpponent ?? "";
    parts.level.hidden = opponent !== "computer";
    parts.about.textContent = t(lang, `${preset as Preset}About`);
    parts.custom.hidden = preset !== "custom";
    parts.you.hidden = opponent === "human";
    parts.clock.hidden = opponent === "link";
    parts.increment.hidden = clock !== "increment";
    parts.perMove.hidden = clock !== "per-move";
    parts.aboutOpening.textContent = opening && t(lang, `${opening as Opening}About`);
    parts.overline.hidden = preset !== "caro";

    const seats = opening
      ? [t(lang, "opens"), t(lang, "picks")]
      : [
          t(lang, "goesFirst", { side: sideName(lang, "black", look) }),
          t(lang, "goesSecond", { side: sideName(lang, "white", look) }),
        ];
    for (const option of parts.you.querySelectorAll("option"))
      option.text = seats[option.index] ?? "";
    parts.summary.textContent = this.unusual(choices).join(" · ");
  }

  /** What is folded away and not as usual, so that it is no surprise. */
  private unusual({ overline }: Choices): string[] {
    const { you, clock, opening, from, overline: box } = this.parts;
    const menus = [you, clock, opening, from].filter(({ hidden }) => !hidden);
    const chosen = menus.flatMap((menu) => {
      const option = menu.querySelector("select")?.selectedOptions[0];
      return option?.index ? option.text : [];
    });
    return overline && !box.hidden ? [...chosen, box.textContent] : chosen;
  }
}
