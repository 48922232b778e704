// Puts what went wrong with a record into the user's language.
import { type CodedError, messageOf } from "../lib/errors";
import type { Lang } from "../lib/i18n";
import { wordsIn } from "../locales/text";
import type { Loss, RecordFault, Warning } from "../wasm/full";
import { explain } from "./errors";

const recordsText = wordsIn("records");
const t = wordsIn("warnings");

export function explainWarning(lang: Lang, warning: Warning): string {
  if (warning.code === "bad-move") {
    const { number, move, reason } = warning;
    const inOpening = reason === "must-choose" || reason === "not-allowed";
    const problem = inOpening ? t(lang, "outOfOrder", { number, move }) : explain(lang, warning);
    return t(lang, "stops", { problem });
  }
  if (warning.code === "skipped-game") return t(lang, warning.code, { number: warning.number });
  if (warning.code === "encoding-guessed") return t(lang, warning.code, { text: warning.encoding });
  return t(lang, warning.code, { text: "text" in warning ? warning.text : "" });
}

/** What a written format leaves out, as a sentence. It is empty if nothing is. */
export function explainLosses(lang: Lang, losses: Loss[]): string {
  if (losses.length === 0) return "";
  const list = new Intl.ListFormat(lang).format(
    losses.map((it) => recordsText(lang, `lost-${it}`)),
  );
  return recordsText(lang, "leftOut", { list });
}

export function explainRecord(lang: Lang, thrown: unknown): string {
  const { code, detail, value, limit } = thrown as CodedError & Partial<RecordFault>;
  const key = detail ?? code;
  if (!recordsText.has(lang, key)) return explain(lang, thrown);
  return recordsText(lang, key, {
    value: value ?? "",
    limit: limit?.toLocaleString(lang) ?? "",
    message: messageOf(thrown),
  });
}
