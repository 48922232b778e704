// Puts whatever is thrown into the user's language.
import { codeOf } from "../lib/errors";
import type { Lang } from "../lib/i18n";
import { textOfCode, wordsIn } from "../locales/text";
import type { GameError, Rule } from "../wasm/play";

const t = wordsIn("errors");

export function ruleName(lang: Lang, rule: Rule): string {
  return t(lang, rule);
}

export function explainNoWasm(lang: Lang, error: unknown): string {
  console.warn(error);
  return t(lang, "noWasm");
}

/**
 * Words anything thrown by its `code`, which may be a key in any area of the messages that has
 * loaded. An error's own message is English and may hold an address, so only the console gets it.
 */
export function explain(lang: Lang, thrown: unknown): string {
  const error = (thrown ?? {}) as GameError;
  switch (error.code) {
    case "bad-k":
      return t(lang, error.code, { longest: error.longest });
    case "needs-room":
      return t(lang, error.code, { opening: t(lang, error.opening), least: error.least });
    case "needs-five":
      return t(lang, error.code, { rule: ruleName(lang, error.rule) });
    case "bad-move": {
      const { number, move, reason } = error;
      return t(lang, error.code, {
        number,
        move,
        reason: t(lang, t.has(lang, reason) ? reason : "breaksOpening"),
      });
    }
    default: {
      const text = textOfCode(lang, codeOf(error) ?? "", { ...(error as object) });
      if (!text) console.warn(thrown);
      return text ?? t(lang, "unexpected");
    }
  }
}
