// The Game details dialog: who played, where and when, the result and the rule.
import { adoptStyles, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import type { OpenGame } from "../../library/open-game";
import { gamesText as t } from "../../locales/text";
import { field, openDialog, select } from "../../ui/dialog";
import { ruleName } from "../../ui/errors";
import type { Host } from "../../ui/host";
import type { Notice, Rule } from "../../wasm/full";
import { RESULTS, rulesFor } from "./choices";
import css from "./games.css";

/** Each field of the summary, its label, and its key in SGF. */
const TEXTS = [
  ["black", "blackPlayer", "PB"],
  ["white", "whitePlayer", "PW"],
  ["title", "title", "GN"],
  ["event", "event", "EV"],
  ["round", "round", "RO"],
  ["date", "date", "DT"],
] as const;
const STATED: Record<string, string> = { black: "B+", white: "W+", draw: "0", none: "" };

function refusal(lang: Lang, notice: Notice): string {
  if (notice.kind === "breaks") return t(lang, "ruleBreaks", { number: notice.number });
  return t(lang, "ruleUnfit");
}

/** `changed` is told after each change, which Study can undo like any edit. */
export function openDetails(host: Host, game: OpenGame, changed: () => void): HTMLDialogElement {
  adoptStyles(css);
  const { lang } = host;
  const { row } = game.view;
  const inputs = TEXTS.map(([name, label, key]) => {
    const placeholder = name === "date" && "2024-05-01";
    const input = h("input", { name, value: row[name], placeholder, autocomplete: "off" });
    return { name, key, input, element: field(t(lang, label), input) };
  });
  const results = RESULTS.map(([value, key]) => [value, t(lang, key)] as const);
  const result = select("result", results, row.result ?? "none");
  const rules = rulesFor(row.k).map((rule) => [rule, ruleName(lang, rule)] as const);
  const rule = select("rule", rules, row.rule);
  const problem = h("p", { class: "bad", role: "alert", hidden: true });

  async function save() {
    const now = game.view.row;
    const values = inputs
      .filter(({ name, input }) => input.value.trim() !== now[name])
      .map(({ key, input }): [string, string] => [key, input.value.trim()]);
    // A result that stays keeps the record's own words, such as "W+Time".
    if (result.value !== (now.result ?? "none")) values.push(["RE", STATED[result.value] ?? ""]);
    const [, view] = await Promise.all([
      game.edit({ kind: "info", values }),
      game.edit({ kind: "rule", rule: rule.value as Rule }),
    ]);
    changed();
    const keepsResult = result.value === "none" && view.row.result !== null;
    if (!view.notice && !keepsResult) return dialog.close();
    problem.hidden = false;
    problem.textContent = view.notice ? refusal(lang, view.notice) : t(lang, "resultOnBoard");
    rule.value = view.row.rule;
    result.value = view.row.result ?? "none";
  }

  const onsubmit = (event: SubmitEvent) => {
    event.preventDefault();
    save().catch((error) => host.complain(error));
  };
  const cancel = h("button", { type: "button", onclick: () => dialog.close() }, t(lang, "cancel"));
  const [black, white, title, event, round, date] = inputs.map(({ element }) => element);
  const form = h(
    "form",
    { class: "games-form", onsubmit },
    h("div", { class: "fields" }, black, white),
    h("div", { class: "fields" }, title, event),
    h("div", { class: "fields" }, round, date),
    h("div", { class: "fields" }, field(t(lang, "result"), result), field(t(lang, "rule"), rule)),
    row.assumed?.includes("rule") && h("p", { class: "note" }, t(lang, "ruleAssumed")),
    problem,
    h("div", { class: "actions" }, cancel, h("button", { class: "primary" }, t(lang, "save"))),
  );
  const dialog = openDialog(lang, t(lang, "details"), form);
  return dialog;
}
