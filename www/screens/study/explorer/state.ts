// The position on the board, looked up in a library and in many games.
import { booksUrl } from "wuziqi:assets";
import { computed, signal } from "@preact/signals";
import { ask, gamesVersion, start } from "../../../store/games/client";
import type { Folders } from "../../../store/worker/catalogue";
import { type Colour, type Point, samePoint } from "../../../view/scene";
import type { Rule } from "../../../wasm/full";
import { isEditing } from "../editor/state";
import { resetBy } from "../scoped";
import { line, openTab, pointOf, record, view, visit } from "../state";
import { LookUp } from "./look-up";

export const PANES = ["guide", "library", "games", "drill"] as const;
type Pane = (typeof PANES)[number];
export const LISTED_AT_ONCE = 20;
/** The guide's moves that are marked on the board, and listed at first. */
export const GUIDE_MOVES = 5;

interface Choices {
  pane?: Pane;
  /** A kept library, or if empty the tree on the board. */
  library?: string;
}

export const folders = signal<Folders | undefined>(undefined);
/** What was last looked in. It lasts from one game to the next, as those found are opened. */
const last = signal<Choices>({});
const chosen = resetBy<Choices>(visit, {});
/** A collection, or if empty all of My games. */
export const chosenCollection = signal("");
export const filter = resetBy<{ player: string; colour: Colour | null; rule: Rule | null }>(visit, {
  player: "",
  colour: null,
  rule: null,
});
/** How many games to list, and the move that they must have gone on with. */
export const listing = resetBy<{ next: Point | null; listed: number }>(line, {
  next: null,
  listed: LISTED_AT_ONCE,
});

export function choose(change: Choices) {
  chosen.value = { ...chosen.value, ...change };
  last.value = { ...last.value, ...change };
}

export const isOpen = computed(() => openTab.value === "explorer");
const isLibrary = computed(() => view.value.row.isLibrary);
export const pane = computed((): Pane => {
  const usual = last.value.pane === "drill" ? undefined : last.value.pane;
  return chosen.value.pane ?? (isLibrary.value ? "library" : (usual ?? "guide"));
});
export const otherLibraries = computed(
  () => folders.value?.libraries.filter(({ id }) => id !== record.value.id) ?? [],
);
/** The kept library that is looked in, unless that is the tree on the board. */
export const libraryId = computed(() => {
  const wanted = chosen.value.library ?? (isLibrary.value ? "" : last.value.library);
  return otherLibraries.value.find(({ id }) => id === wanted)?.id;
});
export const collectionId = computed(
  () => folders.value?.collections.find(({ id }) => id === chosenCollection.value)?.id,
);
export const book = computed(() => ({ key: record.value.key, id: libraryId.value }));

export const inLibrary = new LookUp({
  version() {
    // A library shows what it knows of a position whichever tab is open.
    const isWanted = isOpen.value ? ["library", "drill"].includes(pane.value) : isLibrary.value;
    const edits = !libraryId.value && [view.value.revision, view.value.row.nodes];
    return isWanted && !isEditing.value ? JSON.stringify([book.value, edits]) : undefined;
  },
  build: (progress) => start("indexBook", [book.value], progress),
  question: () => JSON.stringify([book.value, line.value]),
  ask: () => ask("lookUpInBook", book.value, line.value),
});

/** Counts the user's tries at fetching the guide. */
export const guideTries = signal(0);
export const inGuide = new LookUp({
  version() {
    const isWanted = isOpen.value && pane.value === "guide" && !isEditing.value;
    return isWanted ? `${guideTries.value}` : undefined;
  },
  build: () => start("loadGuide", [booksUrl().href]),
  question: () => line.value,
  ask: () => ask("lookUpInGuide", line.value),
});

export const inGames = new LookUp({
  version() {
    const isWanted = isOpen.value && pane.value === "games" && !isEditing.value;
    return isWanted ? `${collectionId.value} ${gamesVersion.value}` : undefined;
  },
  build: (progress) => start("indexGames", [collectionId.value], progress),
  question: () => JSON.stringify([collectionId.value, line.value, filter.value, listing.value]),
  ask: () =>
    ask("lookUpInGames", collectionId.value, line.value, { ...filter.value, ...listing.value }),
});

/** Of points that are the same move, the one that the tree has here, or else the first. */
export function preferred(twins: Point[]): Point {
  const known = view.value.next.map(pointOf);
  return twins.find((point) => known.some((next) => samePoint(next, point))) ?? (twins[0] as Point);
}
