// What is wrong with an element's attributes or record, in words for its author.
import { codeOf, messageOf } from "../lib/errors";
import type { Lang } from "../lib/i18n";
import { loadMessages, wordsIn } from "../locales/text";
import { explain, explainNoWasm } from "../ui/errors";
import type { Mistake } from "../wasm/play";

const embedText = wordsIn("embed");
const lessonText = wordsIn("lesson");

/** Their values are long, and the reason names the part that is wrong. */
const LISTS = ["moves", "marks", "black", "white"];
const ATTRIBUTE_OF_CODE: Record<string, string> = {
  "bad-size": "size",
  "bad-rule": "rule",
  "bad-move": "moves",
  "needs-room": "opening",
};

/** Its reason may use any area of the messages. Without an `attribute`, the record inside is wrong. */
export class AttributeError extends Error {
  constructor(
    readonly attribute: string | undefined,
    readonly reason: (lang: Lang) => string,
    readonly code = "bad-attribute",
  ) {
    super(`The ${attribute ?? "record"} of a board is wrong.`);
  }
}

/** Runs Rust on the attributes, and turns what it throws into an `AttributeError`. */
export function blaming<T>(element: Element, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof AttributeError) throw error;
    const { attribute, text, option } = error as Partial<Mistake & { option: string }>;
    const code = codeOf(error);
    if (attribute) {
      const reason = (lang: Lang) => lessonText(lang, code as Mistake["code"], { text: `${text}` });
      throw new AttributeError(
        element.hasAttribute(attribute) ? attribute : undefined,
        reason,
        code,
      );
    }
    const reason = (lang: Lang) =>
      option === "opening" ? lessonText(lang, "openingForm") : explain(lang, error);
    throw new AttributeError(ATTRIBUTE_OF_CODE[code ?? ""] ?? option ?? "k", reason, code);
  }
}

async function messageFor(error: unknown, element: Element, lang: Lang): Promise<string> {
  await loadMessages(lang, "board");
  if (!(error instanceof AttributeError)) return explainNoWasm(lang, error);
  await loadMessages(lang, "more");
  const [attribute, reason] = [error.attribute, error.reason(lang)];
  if (!attribute) return lessonText(lang, "badRecord", { reason });
  const value = element.getAttribute(attribute);
  const shown = value === null || LISTS.includes(attribute) ? "" : `="${value.slice(0, 80)}"`;
  return embedText(lang, "attribute", { attribute: attribute + shown, reason });
}

/** The detail of the `error` event for whatever kept a board from starting. */
export async function describeMistake(error: unknown, element: Element, lang: Lang) {
  const { code = "no-wasm", attribute } = error instanceof AttributeError ? error : {};
  // With no connection there are no words either.
  const message = await messageFor(error, element, lang).catch(() => messageOf(error));
  return { code, message, attribute };
}
