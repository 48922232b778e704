// All the puzzles, by grade, under the filters for theme and rule.
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { lang, words } from "../../locales/text";
import { chooseRule, RULE_FILTERS, type RuleFilter } from "../../store/things/practice";
import { progress } from "../../store/things/puzzles";
import { Button } from "../../ui/button";
import { ruleName } from "../../ui/errors";
import { Select } from "../../ui/fields";
import { complain } from "../../ui/notice";
import { hasTheme, withTheme } from "./address";
import { type AnyPuzzle, GRADES, THEMES } from "./collection";
import { fetchPacks } from "./packs";
import { Group } from "./parts";
import { type Filter, filtered, solvedCount } from "./selection";

const t = words("puzzles");

/** How many tiles a group shows at first, and how many more at each press. */
const TILES = 60;

interface ListProps {
  filter: Filter;
  onFilter(filter: Filter): void;
  /** The names of the groups that are unfolded, and `NAME+` for each time that one has shown more. */
  unfolded: Signal<string[]>;
  tile(puzzle: AnyPuzzle): ComponentChildren;
}

function Filters({ filter: { theme, rule }, onFilter }: ListProps) {
  const changeRule = (chosen: RuleFilter) => {
    chooseRule(chosen);
    onFilter({ rule: chosen, theme: hasTheme(chosen, theme) ? theme : undefined });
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
        change={(chosen) => onFilter(withTheme({ theme, rule }, chosen))}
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
  useEffect(() => void fetchPacks([], filter.rule).catch(complain), [filter.rule]);
  const matching = filtered(filter);
  const groups = [
    ["own", filter.theme ? [] : progress.value.own] as const,
    ...GRADES.map(
      (grade) => [`grade${grade}`, matching.filter((one) => one.grade === grade)] as const,
    ),
  ];
  const group = (name: (typeof groups)[number][0], list: AnyPuzzle[]) => {
    const solved = solvedCount(progress.value, list);
    const shown = TILES * (1 + unfolded.value.filter((other) => other === `${name}+`).length);
    const showMore = () => {
      unfolded.value = [...unfolded.value, `${name}+`];
    };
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
        // A theme is in few grades, so all are in view.
        startsOpen={Boolean(filter.theme)}
      >
        {() => (
          <>
            <div class="puzzle-tiles">{list.slice(0, shown).map(tile)}</div>
            {count > shown && (
              <Button class="quiet" label={words("explorer")("showMore")} run={showMore} />
            )}
          </>
        )}
      </Group>
    );
  };
  return (
    <>
      <Filters {...props} />
      <p class="note">{t("engineGraded")}</p>
      <div class="puzzle-groups">
        {groups.map(([name, list]) => list.length > 0 && group(name, [...list]))}
      </div>
    </>
  );
}
