// Puts the errors of `Game` into the user's language.
import { messageOf } from "../lib/errors";
import type { Lang } from "../lib/i18n";
import { errorsText as t } from "../locales/text";
import type { GameError, Rule } from "../wasm/slim";

export function ruleName(lang: Lang, rule: Rule): string {
  return t(lang, rule);
}

export function explainNoWasm(lang: Lang, error: unknown): string {
  return t(lang, "noWasm", { reason: messageOf(error) });
}

export function explain(lang: Lang, thrown: unknown): string {
  const error = thrown as GameError;
  switch (error.code) {
    case "bad-size":
    case "bad-rule":
    case "damaged-link":
    case "newer-link":
      return t(lang, error.code);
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
        reason: t.has(lang, reason) ? t(lang, reason) : reason,
      });
    }
    default:
      return messageOf(error);
  }
}
