// All the puzzles, by grade, under the filters for theme and rule.
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { lang, words } from "../../locales/text";
import { chooseRule, RULE_FILTERS, type RuleFilter } from "../../store/things/practice";
import { progress } from "../../store/things/puzzles";
import { ruleName } from "../../ui/errors";
import { Select } from "../../ui/fields";
import { filterOf } from "./address";
import { type AnyPuzzle, GRADES, lesson, THEMES } from "./collection";
import { type Filter, filtered, solvedCount } from "./course";

const t = words("puzzles");

interface ListProps {
  filter: Filter;
  onFilter(filter: Filter): void;
  /** The names of the groups that are unfolded. */
  unfolded: Signal<string[]>;
  tile(puzzle: AnyPuzzle): ComponentChildren;
}

function Filters({ filter: { theme, rule }, onFilter }: ListProps) {
  const changeRule = (chosen: RuleFilter) => {
    chooseRule(chosen);
    onFilter({
      rule: chosen,
      theme: chosen === "freestyle" && theme === "trap" ? undefined : theme,
    });
  };
  const ruleLabel = (one: RuleFilter) =>
    one === "both" ? t("bothRules") : ruleName(lang.value, one);
  return (
    <div class="puzzle-filters">
      <Select
        name="theme"
        label={t("theme")}
        value={theme ?? ""}
        choices={[["", t("allThemes")], ...THEMES.map((one) => [one, t(one)] as const)]}
        change={(chosen) => onFilter(filterOf({ theme: chosen }))}
      />
      <Select
        name="rule"
        label={t("rule")}
        value={rule}
        choices={RULE_FILTERS.map((one) => [one, ruleLabel(one)] as const)}
        change={changeRule}
      />
    </div>
  );
}

export function PuzzleList(props: ListProps) {
  const { filter, unfolded, tile } = props;
  const matching = filtered(filter);
  const groups = [
    ["own", filter.theme ? [] : progress.value.own] as const,
    ["lesson", filter.theme ? [] : lesson] as const,
    ...GRADES.map(
      (grade) => [`grade${grade}`, matching.filter((one) => one.grade === grade)] as const,
    ),
  ];
  const group = (name: (typeof groups)[number][0], list: AnyPuzzle[]) => {
    const solved = solvedCount(progress.value, list);
    // A theme has few puzzles, so all are in view.
    const isOpen = Boolean(filter.theme) || unfolded.value.includes(name);
    const toggled = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) => {
      const others = unfolded.value.filter((other) => other !== name);
      unfolded.value = currentTarget.open && !filter.theme ? [...others, name] : others;
    };
    return (
      <details key={`${name} ${filter.theme}`} class="card" open={isOpen} onToggle={toggled}>
        <summary>
          {t(name)}
          <span class="note">{t("tally", { solved, count: list.length })}</span>
          <progress max={list.length} value={solved} aria-hidden="true" />
        </summary>
        <div class="puzzle-tiles">{isOpen && list.map(tile)}</div>
      </details>
    );
  };
  return (
    <>
      <Filters {...props} />
      <div class="puzzle-groups">
        {groups.map(([name, list]) => list.length > 0 && group(name, [...list]))}
      </div>
    </>
  );
}
