// All the puzzles, by grade, under the filters for theme and rule.
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { lang, words } from "../../locales/text";
import { chooseRule, RULE_FILTERS, type RuleFilter } from "../../store/things/practice";
import { progress } from "../../store/things/puzzles";
import { ruleName } from "../../ui/errors";
import { Select } from "../../ui/fields";
import { filterOf } from "./address";
import { type AnyPuzzle, GRADES, THEMES } from "./collection";
import { type Filter, filtered, solvedCount } from "./course";
import { Group } from "./parts";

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
    ...GRADES.map(
      (grade) => [`grade${grade}`, matching.filter((one) => one.grade === grade)] as const,
    ),
  ];
  const group = (name: (typeof groups)[number][0], list: AnyPuzzle[]) => {
    const solved = solvedCount(progress.value, list);
    const count = list.length;
    return (
      <Group
        key={`${name} ${filter.theme}`}
        name={name}
        title={t(name)}
        tally={t("tally", { solved, count })}
        done={solved}
        count={count}
        unfolded={unfolded}
        // A theme has few puzzles, so all are in view.
        startsOpen={Boolean(filter.theme)}
      >
        {() => <div class="puzzle-tiles">{list.map(tile)}</div>}
      </Group>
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
