// The search box of My games, with its sorting and its filters.
import { fill, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { gamesText as t } from "../../locales/text";
import { checkbox, field, select } from "../../ui/dialog";
import { ruleName } from "../../ui/errors";
import { icon } from "../../ui/icons";
import { RESULTS, RULES, SORTS } from "./choices";
import { ICONS } from "./icons";
import type { GamesState } from "./state";

type Choices = (readonly [value: string, label: string])[];

export class Finder {
  private readonly search = h("input", { type: "search", name: "search", autocomplete: "off" });
  private readonly toggle = h("button", { type: "button" }, icon(ICONS.filters));
  private readonly filters = h("div", { class: "fields" });
  readonly element = h("div", { class: "games-finder" }, this.search, this.toggle, this.filters);
  /** What the filters were last built for. Building them again would close an open list. */
  private built = "";

  constructor(private readonly state: GamesState) {
    const { rule, result, notes, sort } = state.wanted;
    this.search.addEventListener("input", () => state.want({ q: this.search.value }));
    this.toggle.addEventListener("click", () => this.unfold(Boolean(this.filters.hidden)));
    this.unfold(Boolean(rule || result || notes || sort));
  }

  show(lang: Lang) {
    const { state, search, toggle } = this;
    const { q = "", rule = "", result = "", notes } = state.wanted;
    if (search.value !== q) search.value = q;
    search.placeholder = search.ariaLabel = t(lang, "find");
    toggle.title = toggle.ariaLabel = t(lang, "filters");
    toggle.classList.toggle("is-on", Boolean(rule || result || notes));

    const key = [lang, state.sort, rule, result, notes].join();
    if (key === this.built) return;
    this.built = key;
    const any = ["", t(lang, "any")] as const;
    const choice = (name: "sort" | "rule" | "result", choices: Choices, value: string) => {
      const control = select(name, choices, value);
      control.addEventListener("change", () => state.want({ [name]: control.value }));
      return field(t(lang, name), control);
    };
    const focused = this.filters.querySelector(":focus")?.getAttribute("name");
    fill(
      this.filters,
      choice(
        "sort",
        SORTS.map(([sort, label]) => [sort, t(lang, label)]),
        state.sort,
      ),
      choice("rule", [any, ...RULES.map((it) => [it, ruleName(lang, it)] as const)], rule),
      choice(
        "result",
        [any, ...RESULTS.map(([it, label]) => [it, t(lang, label)] as const)],
        result,
      ),
      checkbox("notes", t(lang, "withNotes"), Boolean(notes), (on) =>
        state.want({ notes: on ? "1" : "" }),
      ),
    );
    if (focused) this.filters.querySelector<HTMLElement>(`[name=${focused}]`)?.focus();
  }

  private unfold(isOpen: boolean) {
    this.filters.hidden = !isOpen;
    this.toggle.ariaExpanded = `${isOpen}`;
  }
}
