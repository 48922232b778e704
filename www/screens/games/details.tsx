// The Game details dialog: who played, where and when, the result and the rule.
import { signal } from "@preact/signals";
import { words } from "../../locales/text";
import type { OpenGame } from "../../store/games/open-game";
import { showDialog } from "../../ui/dialogs";
import { Checkbox, Select, TextField } from "../../ui/fields";
import { complain } from "../../ui/notice";
import type { Notice } from "../../wasm/full";
import { RuleSelect } from "./board-fields";
import { RESULTS } from "./describe";
import { FormDialog } from "./form-dialog";

const t = words("games");

/** Each field of the summary, its label, and its key in SGF. */
const TEXTS = [
  ["black", "blackPlayer", "PB"],
  ["white", "whitePlayer", "PW"],
  ["title", "title", "GN"],
  ["event", "event", "EV"],
  ["round", "round", "RO"],
  ["date", "date", "DT"],
] as const;
const STATED = { black: "B+", white: "W+", draw: "0", none: "" };

function refusal(notice: Notice): string {
  if (notice.kind === "in-progress") return words("study")("inProgress");
  return notice.kind === "breaks" ? t("ruleBreaks", { number: notice.number }) : t("ruleUnfit");
}

/** Study can undo what is saved here, like any edit. */
export function openDetails(game: OpenGame, onClose?: () => void) {
  const stored = () => {
    const { row } = game.view.peek();
    return { ...row, result: row.result ?? ("none" as const) };
  };
  // Only what the user has changed is saved, since another tab may have changed the rest.
  let before = stored();
  const form = signal(before);
  const problem = signal("");
  const bind = <Name extends keyof typeof form.value>(name: Name) => ({
    name,
    value: form.value[name],
    change: (value: (typeof form.value)[Name]) => {
      form.value = { ...form.value, [name]: value };
    },
  });

  async function save(close: () => void) {
    const typed = form.value;
    const changed = TEXTS.filter(([name]) => typed[name].trim() !== before[name]);
    const values = changed.map(([name, , key]): [string, string] => [key, typed[name].trim()]);
    // A result that stays keeps the record's own words, such as "W+Time".
    if (typed.result !== before.result) values.push(["RE", STATED[typed.result]]);
    if (typed.isLibrary !== before.isLibrary) await game.setLibrary(typed.isLibrary);
    await game.edit({ kind: "info", values });
    const rule = typed.rule === before.rule ? stored().rule : typed.rule;
    const { notice, row } = await game.edit({ kind: "rule", rule });
    const keepsResult = typed.result === "none" && before.result !== "none" && row.result;
    if (!notice && !keepsResult) return close();
    problem.value = notice ? refusal(notice) : t("resultOnBoard");
    before = stored();
    form.value = before;
  }

  const content = (close: () => void) => (
    <FormDialog
      title={t("details")}
      label={t("save")}
      submit={() => save(close).catch(complain)}
      close={close}
    >
      <div class="games-details">
        {TEXTS.map(([name, label]) => (
          <TextField
            key={name}
            label={t(label)}
            placeholder={name === "date" ? "2024-05-01" : undefined}
            {...bind(name)}
          />
        ))}
        <Select
          label={t("result")}
          choices={RESULTS.map(([value, key]) => [value, t(key)])}
          {...bind("result")}
        />
        <RuleSelect board={form.value} change={bind("rule").change} />
      </div>
      {form.value.assumed?.includes("rule") && <p class="note">{t("ruleAssumed")}</p>}
      <Checkbox label={t("isLibrary")} {...bind("isLibrary")} />
      {problem.value && (
        <p class="bad" role="alert">
          {problem.value}
        </p>
      )}
    </FormDialog>
  );
  showDialog(content, onClose);
}
