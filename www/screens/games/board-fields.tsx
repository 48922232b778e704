// The choice of a board's size, and of a rule that suits it.
import { words } from "../../locales/text";
import { lists } from "../../play/lists";
import { Select } from "../../ui/fields";
import type { Rule } from "../../wasm/play";

const t = words("games");
const named = words("errors");
const LARGEST_SIDE = 26;

interface SizeProps {
  board: { width: number; height: number; k: number };
  /** Of the square boards to choose from. Without it, all that have room for a row. */
  sides?: number[];
  change(size: { width: number; height: number }): unknown;
}

export function SizeSelect({ board: { width, height, k }, sides, change }: SizeProps) {
  const all = sides ?? Array.from({ length: LARGEST_SIDE - k + 1 }, (_, index) => k + index);
  const sizes = new Set([...all.map((side) => `${side}×${side}`), `${width}×${height}`]);
  const chosen = (size: string) => {
    const [width, height] = size.split("×").map(Number) as [number, number];
    change({ width, height });
  };
  return (
    <Select
      name="size"
      label={t("size")}
      choices={[...sizes].map((size) => [size, size])}
      value={`${width}×${height}`}
      change={chosen}
      disabled={all.length === 0}
    />
  );
}

interface RuleProps {
  board: { k: number; rule: Rule };
  /** Without it, all that can be played with the board's length of row. */
  rules?: Rule[];
  change(rule: Rule): unknown;
}

export function RuleSelect({ board: { k, rule }, rules, change }: RuleProps) {
  const all = rules ?? (k === 5 ? lists().rules : lists().rulesForAnyK);
  const choices = all.map((each): [Rule, string] => [each, named(each)]);
  return <Select name="rule" label={t("rule")} choices={choices} value={rule} change={change} />;
}
