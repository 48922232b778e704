// The search box of My games, with its sorting and its filters.
import { useSignal } from "@preact/signals";
import { words } from "../../locales/text";
import { lists } from "../../play/lists";
import { Checkbox, type Choice, Select } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { RESULTS } from "./describe";
import { ICONS } from "./icons";
import { SORTS, sort, want, wanted } from "./state";

const t = words("games");
const named = words("errors");

export function Finder() {
  const { q = "", rule = "", result = "", notes } = wanted.value;
  const hasFilter = Boolean(rule || result || notes);
  const isUnfolded = useSignal(hasFilter || Boolean(wanted.value.sort));
  const any: Choice<string> = ["", t("any")];
  const choice = (name: "sort" | "rule" | "result", value: string, choices: Choice<string>[]) => (
    <Select
      name={name}
      label={t(name)}
      value={value}
      choices={choices}
      change={(chosen) => want({ [name]: chosen })}
    />
  );
  return (
    <div class="games-finder">
      <input
        type="search"
        name="search"
        autocomplete="off"
        value={q}
        placeholder={t("find")}
        aria-label={t("find")}
        onInput={({ currentTarget }) => want({ q: currentTarget.value })}
      />
      <button
        type="button"
        class={hasFilter ? "is-on" : undefined}
        title={t("filters")}
        aria-label={t("filters")}
        aria-expanded={isUnfolded.value}
        onClick={() => {
          isUnfolded.value = !isUnfolded.value;
        }}
      >
        <Icon path={ICONS.filters} />
      </button>
      {isUnfolded.value && (
        <div class="fields">
          {choice(
            "sort",
            sort.value,
            SORTS.map(([each, key]) => [each, t(key)]),
          )}
          {choice("rule", rule, [
            any,
            ...lists().rules.map((each) => [each, named(each)] as const),
          ])}
          {choice("result", result, [
            any,
            ...RESULTS.map(([each, key]) => [each, t(key)] as const),
          ])}
          <Checkbox
            name="notes"
            label={t("withNotes")}
            value={Boolean(notes)}
            change={(isOn) => want({ notes: isOn ? "1" : "" })}
          />
        </div>
      )}
    </div>
  );
}
