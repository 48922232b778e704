// A reader's progress in an embedded set, for authors who ask for that with the `save` attribute.
import { hashOf } from "../store/ids";
import { mergeResults, NO_RESULTS, type Results } from "../store/puzzle-results";
import type { Thing } from "../store/registry";
import { embeddedSolved } from "../store/things/embed";
import type { Posed } from "./read-games";

/** `ids` are those of the set's puzzles. The store must be open. */
export function savedResults(
  element: Element,
  games: Posed[],
  ids: string[],
): Thing<Results | undefined> {
  const name = element.getAttribute("save") || location.pathname;
  const stored = embeddedSolved.at(name);
  // Version 1 knew a puzzle only by its place in one edition of the set.
  const old = embeddedSolved.at(`${name}:${hashOf(games.map(({ game }) => game.save()).join())}`);
  const solved = old.peek()?.places?.flatMap((place) => ids[place] ?? []);
  if (solved) {
    const outcomes = Object.fromEntries(solved.map((id) => [id, "solved" as const]));
    const merged = mergeResults(stored.peek() ?? NO_RESULTS, { outcomes, help: {} });
    stored.set(merged).then((isKept) => isKept && old.set(undefined));
  }
  return stored;
}
