export const LANGS = ["en", "zh-Hans", "zh-Hant"] as const;
export type Lang = (typeof LANGS)[number];

/** One text in English, Simplified Chinese and Traditional Chinese. */
export type Text = readonly [en: string, hans: string, hant: string];
export type Values = Record<string, string | number>;

/** Fills in `{name}`, and chooses the singular or plural in `{count|move|moves}`. */
export function translate(lang: Lang, text: Text, values: Values = {}): string {
  return (text[LANGS.indexOf(lang)] ?? text[0]).replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (_, name: string, one?: string, many?: string) =>
      many === undefined ? `${values[name]}` : `${values[name] === 1 ? one : many}`,
  );
}

/** Makes the function `t(lang, key, values)` for a table of texts. */
export function strings<Key extends string>(table: Record<Key, Text>) {
  return (lang: Lang, key: Key, values?: Values) => translate(lang, table[key], values);
}

/** The first of some language tags that we speak, or else English. */
export function pickLang(tags: readonly string[]): Lang {
  for (const tag of tags) {
    if (/^en\b/i.test(tag)) return "en";
    if (/^(zh|yue)\b/i.test(tag)) {
      return !/hans/i.test(tag) && /yue|hant|\b(tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
    }
  }
  return "en";
}
