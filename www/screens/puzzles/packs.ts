// The puzzles that are fetched when they are wanted. `npm run puzzles -- pack` writes their files.
import { computed, signal } from "@preact/signals";
import { lang, withMessages } from "../../locales/text";
import type { RuleFilter } from "../../store/things/practice";
import { GRADES, type Puzzle, parsePuzzle, puzzles } from "./collection";

export const PACKS = 24;
const PACK_SIZE = 250;
/** The packs take the rules in turn. */
const RULES = ["freestyle", "renju", "omok", "caro"];
/** The difficulty at which each grade begins. */
const GRADE_STARTS = [0, 12, 30, 48, 69];

const fetched = signal<Record<number, Puzzle[]>>({});

/** Those that are built in, and those that have been fetched, by number. */
export const knownPuzzles = computed(() => [...puzzles, ...Object.values(fetched.value).flat()]);

export function allows(filter: RuleFilter, rule = ""): boolean {
  return filter === "both" ? rule === "freestyle" || rule === "renju" : rule === filter;
}

/** A packed puzzle's id is its number, so an id names its pack. */
async function fetchPack(pack: number) {
  const file = import(`./packs/${pack}.json`);
  const lines: string[] = (await withMessages(lang.peek(), file)).default;
  const list = lines.map((line, index): Puzzle => {
    const number = puzzles.length + pack * PACK_SIZE + index + 1;
    const puzzle = parsePuzzle(line);
    const grade = GRADES[GRADE_STARTS.findLastIndex((start) => puzzle.difficulty >= start)] ?? 1;
    return { ...puzzle, id: `${number}`, number, grade };
  });
  if (!fetched.peek()[pack]) fetched.value = { ...fetched.peek(), [pack]: list };
}

/** Fetches the packs that hold these puzzles, and all those of a rule. */
export async function fetchPacks(ids: string[], rule?: RuleFilter) {
  const named = ids.map((id) => Math.floor((Number(id) - puzzles.length - 1) / PACK_SIZE));
  const isWanted = (pack: number) =>
    !fetched.peek()[pack] &&
    (named.includes(pack) || (rule && allows(rule, RULES[pack % RULES.length])));
  await Promise.all([...Array(PACKS).keys()].filter(isWanted).map(fetchPack));
}
