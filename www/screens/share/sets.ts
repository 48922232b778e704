// Sets of puzzles, for homework or a worksheet: the user's own, and one that has just been picked.
import { computed, signal } from "@preact/signals";
import { isSame, mySet, type PuzzleSet, type SetItem, withItems } from "../../store/things/my-set";
import { describeSet, type Goal } from "../../wasm/full";
import { homeworkFragment, MOST_HOMEWORK } from "../puzzles/homework-address";
import { checkOf, keepChecking } from "./checks";

export type OpenSet = ReturnType<typeof openSet>;

/** The puzzles last added, while they are on their way to storage or if it has refused them. */
const unkept = signal<{ items: SetItem[]; isRefused: boolean }>({ items: [], isRefused: false });
const has = (items: SetItem[], item: SetItem) => items.some((each) => isSame(each, item));

export function placeOf(item: SetItem): "in" | "out" | "refused" {
  const { items, isRefused } = unkept.value;
  if (has(items, item)) return isRefused ? "refused" : "out";
  return has(mySet.value.items, item) ? "in" : "out";
}

/** What storage refuses is taken out again, so that the set is never more than a reload would show. */
export async function addToMySet(added: SetItem[]) {
  const items = added.filter((item) => placeOf(item) !== "in");
  unkept.value = { items, isRefused: false };
  const isKept = await mySet.update((set) => withItems(set, items));
  if (!isKept)
    mySet.update((set) => ({ ...set, items: set.items.filter((it) => !has(items, it)) }));
  unkept.value = { items: isKept ? [] : items, isRefused: true };
}

/** The picked puzzles, or else the user's own set. Each is checked, until `stop`. */
export function openSet(picked?: SetItem[]) {
  const own = signal<PuzzleSet>({ title: "", items: picked ?? [] });
  const set = picked ? own : mySet;
  const edit = (change: (set: PuzzleSet) => Partial<PuzzleSet>) => {
    if (!picked) return mySet.update((old) => ({ ...old, ...change(old) }));
    own.value = { ...own.value, ...change(own.value) };
  };
  /** An earlier release let in puzzles that have no answer. They are not passed on. */
  const puzzles = computed(() =>
    set.value.items
      .filter((item) => checkOf(item)?.line.length !== 0)
      .map((item) => ({ ...item, answer: checkOf(item)?.line ?? [] })),
  );
  const description = computed(() => {
    const { title } = set.value;
    const { boards, links } = describeSet({ title, puzzles: puzzles.value });
    const bare = links?.map((link, place) => ({ link, goal: puzzles.value[place]?.goal as Goal }));
    const fits = bare && bare.length <= MOST_HOMEWORK;
    return { boards, fragment: fits ? homeworkFragment(bare, title).slice(1) : undefined };
  });
  return {
    ...keepChecking(() => set.value.items),
    set,
    puzzles,
    description,
    checked: computed(() => set.value.items.filter(checkOf).length),
    sound: computed(() => set.value.items.filter((item) => checkOf(item)?.flaw === null)),
    rename: (title: string) => edit(() => ({ title })),
    remove: (item: SetItem) =>
      edit(({ items }) => ({ items: items.filter((each) => !isSame(each, item)) })),
    move: (item: SetItem, by: number) =>
      edit(({ items }) => {
        const place = items.findIndex((each) => isSame(each, item));
        if (place < 0 || !(place + by in items)) return {};
        return { items: items.toSpliced(place, 1).toSpliced(place + by, 0, item) };
      }),
  };
}
