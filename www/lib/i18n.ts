// Languages, and filling in a message. The messages themselves are in www/locales.

export const LANGS = ["en", "zh-Hans", "zh-Hant", "ja", "ko", "ru", "vi", "es"] as const;
export type Lang = (typeof LANGS)[number];
export type Values = Record<string, string | number>;

/** Where a plural category's form stands in a message. Any other category takes the last form. */
const FORM_PLACES: Partial<Record<Intl.LDMLPluralRule, number>> = { one: 0, few: 1 };

function pluralForm(lang: Lang, count: number, forms: string[]): string {
  const category = new Intl.PluralRules(lang).select(count);
  return forms.at(FORM_PLACES[category] ?? -1) ?? "";
}

/** Fills in `{name}`, and chooses a form in `{count|move|moves}` or `{count|ход|хода|ходов}`. */
export function format(lang: Lang, message: string, values: Values = {}): string {
  return message.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name: string, forms?: string) => {
    const value = values[name];
    return forms === undefined ? `${value}` : pluralForm(lang, Number(value), forms.split("|"));
  });
}

/** The first of some language tags that we speak, or else English. */
export function pickLang(tags: readonly string[]): Lang {
  for (const tag of tags) {
    if (/^(zh|yue)\b/i.test(tag)) {
      const traditional = !/hans/i.test(tag) && /yue|hant|\b(tw|hk|mo)\b/i.test(tag);
      return traditional ? "zh-Hant" : "zh-Hans";
    }
    const primary = tag.toLowerCase().split("-")[0];
    const spoken = LANGS.find((lang) => lang === primary);
    if (spoken) return spoken;
  }
  return "en";
}
