// Loads a language's messages, and has a translator for each area of them.

import { messageParts } from "wuziqi:messages";
import { signal } from "@preact/signals";
import { codedError, codeOf, messageOf } from "../lib/errors";
import { format, type Lang, type Values } from "../lib/i18n";
import type { Area, Messages, Part } from "./parts";

export type Key<In extends Area> = keyof Messages[In] & string;

export interface Translator<In extends Area> {
  (lang: Lang, key: Key<In>, values?: Values): string;
  /** Whether a code, such as an error's, has a message here. */
  has(lang: Lang, key: string): key is Key<In>;
}

/** A translator into the page's language. What calls it follows a change of language. */
export interface Words<In extends Area> {
  (key: Key<In>, values?: Values): string;
  has(key: string): key is Key<In>;
}

/** The site's language. It is set only once its messages have loaded. */
export const lang = signal<Lang>("en");

const loaded = new Map<Lang, Partial<Record<Area, Record<string, string>>>>();
const fetched = new Set<string>();

/** Whether `loadMessages` has nothing left to fetch. */
export function hasMessages(lang: Lang, ...parts: Part[]): boolean {
  return parts.every((part) => fetched.has(`${lang}/${part}`));
}

/** A translator may be called only once the part that holds its area has loaded. */
export async function loadMessages(lang: Lang, ...parts: Part[]): Promise<void> {
  const load = async (part: Part) => {
    const { default: areas } = await messageParts[lang][part]();
    loaded.set(lang, { ...loaded.get(lang), ...areas });
    fetched.add(`${lang}/${part}`);
    if (part === "site") fetched.add(`${lang}/board`);
  };
  const needed = parts.includes("site") ? parts.filter((part) => part !== "board") : parts;
  await Promise.all(needed.map(load));
}

/** Code that loads on demand, together with the words that it needs. */
export async function withMessages<Module>(lang: Lang, code: Promise<Module>): Promise<Module> {
  try {
    const [module] = await Promise.all([code, loadMessages(lang, "more")]);
    return module;
  } catch (error) {
    throw codeOf(error) ? error : codedError("not-loaded", messageOf(error));
  }
}

/** The message for an error's code: that among the errors, or else the first that has loaded. */
export function textOfCode(lang: Lang, code: string, values: Values): string | undefined {
  const areas = loaded.get(lang) ?? {};
  const tables = [areas.errors, ...Object.values(areas)];
  const message = tables.find((table) => table && Object.hasOwn(table, code))?.[code];
  return message && format(lang, message, values);
}

/** Loads in a new language all that has been loaded in the one before. */
export function switchMessages(from: Lang, to: Lang): Promise<void> {
  const parts = (["board", "site", "more", "course"] as const).filter((part) =>
    hasMessages(from, part),
  );
  return loadMessages(to, ...parts);
}

/** For code that an embedded board shares, since each of those has a language of its own. */
export function wordsIn<In extends Area>(area: In): Translator<In> {
  const tableOf = (lang: Lang) => {
    const table = loaded.get(lang)?.[area];
    if (!table) throw new Error(`The ${area} messages have not been loaded in ${lang}.`);
    return table;
  };
  const translate = (lang: Lang, key: Key<In>, values?: Values) =>
    format(lang, tableOf(lang)[key] ?? key, values);
  const has = (lang: Lang, key: string): key is Key<In> => Object.hasOwn(tableOf(lang), key);
  return Object.assign(translate, { has });
}

export function words<In extends Area>(area: In): Words<In> {
  const text = wordsIn(area);
  const translate = (key: Key<In>, values?: Values) => text(lang.value, key, values);
  const has = (key: string): key is Key<In> => text.has(lang.value, key);
  return Object.assign(translate, { has });
}
