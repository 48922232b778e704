// What My games shows: one page of one folder, and the games that are ticked in it.
import { computed, signal } from "@preact/signals";
import { lang, words } from "../../locales/text";
import { lists, openingTitle } from "../../play/lists";
import { ask } from "../../store/games/client";
import { gamesInProgress } from "../../store/games/played";
import type { Query, Sort } from "../../store/worker/catalogue";
import type { Params } from "../../ui/navigation";
import { nameOfCollection, RESULTS } from "./describe";

const t = words("games");
const named = words("errors");

export const PAGE_SIZE = 50;
/** The games in progress, which the page lists without the worker. */
export const PLAYING = "playing";
const FIXED_FOLDERS = ["games", PLAYING, "libraries", "all", "bin"];

export const SORTS = [
  ["recent", "sortRecent"],
  ["newest", "sortNewest"],
  ["oldest", "sortOldest"],
  ["name", "sortName"],
  ["size", "sortSize"],
  ["file", "sortFile"],
] as const;

/** What the address holds. */
export type Wanted = Partial<
  Record<"in" | "q" | "sort" | "rule" | "result" | "notes" | "page", string>
>;
type Listing = Awaited<ReturnType<typeof ask<"list">>>;

export const wanted = signal<Wanted>({});
export const listing = signal<Listing | undefined>(undefined);
export const problem = signal<unknown>(undefined);
/** While the user is selecting, the ids that are ticked. */
export const selection = signal<ReadonlySet<string> | undefined>(undefined);
/** Where the screen opens, if the address names no folder. */
const home = signal<string | undefined>(undefined);

export const folder = computed(() => wanted.value.in ?? home.value ?? "games");
export const collection = computed(() =>
  listing.value?.folders.collections.find(({ id }) => id === folder.value),
);

export const params = computed<Params>(() =>
  Object.fromEntries(Object.entries(wanted.value).filter(([, value]) => value)),
);

export const isFiltered = computed(() => {
  const { q, rule, result, notes } = wanted.value;
  return Boolean(q?.trim() || rule || result || notes);
});

export const sort = computed<Sort>(() => {
  const chosen = SORTS.find(([each]) => each === wanted.value.sort)?.[0];
  if (chosen) return chosen;
  if (!FIXED_FOLDERS.includes(folder.value)) return "file";
  return folder.value === "libraries" ? "size" : "recent";
});

/** By code, what the user may call a rule, a result or an opening in a search. */
function searchWords(): Record<string, string> {
  const { rules, openings, namedOpenings } = lists();
  return Object.fromEntries([
    ...[...rules, ...openings].map((code) => [code, named(code)]),
    ...RESULTS.map(([code, key]) => [code, t(key)]),
    ...namedOpenings.map((code) => [code, openingTitle(lang.value, code)]),
  ]);
}

export const query = computed<Query>(() => {
  const { q: search, rule, result, notes } = wanted.value;
  const filters = { search, rule, result, notes: Boolean(notes) };
  return { folder: folder.value, sort: sort.value, ...filters, words: search ? searchWords() : {} };
});

/** An empty folder is left out, unless it is a collection or is the one shown. */
export const folders = computed(() => {
  const { counts = {}, collections = [] } = listing.value?.folders ?? {};
  const all: Record<string, number | undefined> = {
    ...counts,
    [PLAYING]: gamesInProgress.value.length,
  };
  const entry = (id: string, name: string) => ({ id, name, count: all[id] ?? 0 });
  const ifAny = (id: string, name: string) =>
    all[id] || id === folder.value ? [entry(id, name)] : [];
  return [
    entry("games", t("placeGames")),
    ...ifAny(PLAYING, t("placePlaying")),
    ...ifAny("libraries", t("placeLibraries")),
    ...collections.map((each) => entry(each.id, nameOfCollection(each))),
    ...(all.all === all.games && folder.value !== "all" ? [] : ifAny("all", t("placeAll"))),
    ...ifAny("bin", t("placeBin")),
  ];
});

export function enter(address: Wanted): Promise<void> {
  wanted.value = address;
  for (const each of [listing, problem, selection, home]) each.value = undefined;
  return refresh();
}

/** Any other list starts at its first page, with nothing ticked. */
export function want(changes: Wanted): Promise<void> {
  wanted.value = { ...wanted.value, page: undefined, ...changes };
  if ("in" in changes) selection.value = undefined;
  else if (!("page" in changes || "sort" in changes)) selection.value &&= new Set();
  return refresh();
}

export function toggle(id: string) {
  const ids = new Set(selection.value);
  if (!ids.delete(id)) ids.add(id);
  selection.value = ids;
}

let loading: Promise<void> | undefined;
let isStale = false;

/** However often it is called, one listing is asked for at a time, and the last one is current. */
export function refresh(): Promise<void> {
  isStale = true;
  loading ??= load();
  return loading;
}

async function load() {
  while (isStale) {
    isStale = false;
    try {
      await fetchPage();
      problem.value = undefined;
    } catch (error) {
      problem.value = error;
    }
  }
  loading = undefined;
}

async function fetchPage() {
  const asked = query.peek();
  const page = Math.floor(Number(wanted.peek().page)) || 1;
  const found = await ask("list", asked, page - 1, PAGE_SIZE);
  if (isStale && asked.folder !== folder.value) return;
  const { counts, collections } = found.folders;
  const exists = [...FIXED_FOLDERS, ...collections.map(({ id }) => id)].includes(asked.folder);
  if (!exists) [wanted.value, home.value] = [{ ...wanted.value, in: undefined }, undefined];
  if (counts.all) home.value ??= counts.games ? "games" : "all";
  if (folder.value === asked.folder) listing.value = found;
  else isStale = true;
}
