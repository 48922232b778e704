// All the puzzles, by grade, under the filters for theme and rule.
import { fill, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { chooseRule, RULE_FILTERS, type RuleFilter } from "../../library/practice";
import { readProgress } from "../../library/puzzle-progress";
import { puzzlesText as t } from "../../locales/text";
import { field, select } from "../../ui/dialog";
import { ruleName } from "../../ui/errors";
import { filterOf } from "./address";
import { type AnyPuzzle, GRADES, lesson, THEMES } from "./collection";
import { type Filter, filtered, isSolved } from "./course";

interface ShelfOwner {
  tile(puzzle: AnyPuzzle): HTMLElement;
  filterChanged(): void;
}

export class Shelves {
  private readonly list = h("div", { class: "puzzle-shelves" });

  /** `open` holds the names of the shelves that are unfolded, and follows the user. */
  constructor(
    public filter: Filter,
    readonly open: Set<string>,
    private readonly owner: ShelfOwner,
  ) {}

  render(lang: Lang): HTMLElement[] {
    const themes = THEMES.map((theme) => [theme, t(lang, theme)] as const);
    const ruleLabel = (rule: RuleFilter) =>
      rule === "both" ? t(lang, "bothRules") : ruleName(lang, rule);
    const rules = RULE_FILTERS.map((rule) => [rule, ruleLabel(rule)] as const);
    const theme = select("theme", [["", t(lang, "allThemes")], ...themes], this.filter.theme ?? "");
    const rule = select("rule", rules, this.filter.rule);
    const apply = () => {
      this.filter = filterOf({ theme: theme.value, rule: rule.value });
      rule.value = this.filter.rule;
      this.fill(lang);
      this.owner.filterChanged();
    };
    theme.addEventListener("change", apply);
    rule.addEventListener("change", () => {
      chooseRule(rule.value as RuleFilter);
      if (rule.value === "freestyle" && theme.value === "trap") theme.value = "";
      apply();
    });
    this.fill(lang);
    const fields = [field(t(lang, "theme"), theme), field(t(lang, "rule"), rule)];
    return [h("div", { class: "puzzle-filters" }, ...fields), this.list];
  }

  private fill(lang: Lang) {
    const { theme } = this.filter;
    const matching = filtered(this.filter);
    const ofGrade = (grade: number) => matching.filter((puzzle) => puzzle.grade === grade);
    fill(
      this.list,
      !theme && this.shelf(lang, "own", readProgress().own),
      !theme && this.shelf(lang, "lesson", lesson),
      ...GRADES.map((grade) => this.shelf(lang, `grade${grade}`, ofGrade(grade))),
    );
  }

  /** Its pictures are drawn when it is first unfolded. A theme has few, so all are in view. */
  private shelf(
    lang: Lang,
    name: "own" | "lesson" | `grade${1 | 2 | 3 | 4 | 5}`,
    list: AnyPuzzle[],
  ) {
    if (list.length === 0) return undefined;
    const progress = readProgress();
    const solved = list.filter((puzzle) => isSolved(progress, puzzle)).length;
    const tiles = h("div", { class: "puzzle-tiles" });
    const summary = h(
      "summary",
      {},
      t(lang, name),
      h("span", { class: "note" }, t(lang, "tally", { solved, count: list.length })),
      h("progress", { max: list.length, value: solved, "aria-hidden": "true" }),
    );
    const hasTheme = Boolean(this.filter.theme);
    const shelf = h(
      "details",
      { class: "card", open: hasTheme || this.open.has(name) },
      summary,
      tiles,
    );
    const draw = () => {
      if (!shelf.open || tiles.hasChildNodes()) return;
      fill(tiles, ...list.map((puzzle) => this.owner.tile(puzzle)));
    };
    shelf.addEventListener("toggle", () => {
      draw();
      if (shelf.open && !hasTheme) this.open.add(name);
      else this.open.delete(name);
    });
    draw();
    return shelf;
  }
}
