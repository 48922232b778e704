// Puts what went wrong with a record into the user's language.
import { type CodedError, messageOf } from "../lib/errors";
import type { Lang } from "../lib/i18n";
import { recordsText, warningsText as t } from "../locales/text";
import type { Warning } from "../wasm/full";
import { explain } from "./errors";

export function explainWarning(lang: Lang, warning: Warning): string {
  if (warning.code === "bad-move") {
    const { number, move, reason } = warning;
    const inSwap2 = reason === "must-choose" || reason === "not-allowed";
    const problem = inSwap2 ? t(lang, "outOfOrder", { number, move }) : explain(lang, warning);
    return t(lang, "stops", { problem });
  }
  return t(lang, warning.code, { text: "text" in warning ? warning.text : "" });
}

export function explainRecord(lang: Lang, thrown: unknown): string {
  const { code, value, reason } = thrown as CodedError & { value?: string; reason?: string };
  let key = code === "cannot-write" ? `${code}-${reason}` : code;
  if (code === "bad-board" && !value) key = "bad-ruleset";
  if (!recordsText.has(lang, key)) return explain(lang, thrown);
  return recordsText(lang, key, {
    value: value ?? "",
    message: messageOf(thrown),
  });
}
