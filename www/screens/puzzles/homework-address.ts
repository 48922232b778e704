// The address of a set of puzzles. It holds their positions, so it outlasts any collection.

import type { OwnPuzzle } from "../../store/things/puzzles";
import { GOALS } from "../../store/things/puzzles";
import type { Params } from "../../ui/navigation";

export const MOST_HOMEWORK = 100;
const LONGEST_TITLE = 120;

/** A set is stored and posted as the query of its address. */
export const paramsOf = (query: string): Params => Object.fromEntries(new URLSearchParams(query));

export function homeworkParams(items: OwnPuzzle[], title = ""): Params {
  const set = items.map(({ goal, link }) => `${goal} ${link}`).join(" ");
  return { ...(title.trim() && { title: title.trim() }), count: `${items.length}`, set };
}

/** As in `#/puzzles?title=Forks&count=2&set=win+g1.…+defend+g1.…`. */
export function homeworkFragment(items: OwnPuzzle[], title?: string): string {
  return `#/puzzles?${new URLSearchParams(homeworkParams(items, title))}`;
}

/** Nothing if the address is damaged. `count` shows one that a chat has cut between two puzzles. */
export function readHomework(params: Params): { items: OwnPuzzle[]; title: string } | undefined {
  const words = (params.set ?? "").split(" ");
  const count = Number(params.count);
  if (words.length !== 2 * count || count > MOST_HOMEWORK) return undefined;
  const items = Array.from({ length: count }).flatMap((_, index) => {
    const goal = GOALS.find((known) => known === words[2 * index]);
    const link = words[2 * index + 1];
    return goal && link ? { goal, link } : [];
  });
  const title = [...(params.title ?? "")].slice(0, LONGEST_TITLE).join("");
  return items.length === count ? { items, title } : undefined;
}
