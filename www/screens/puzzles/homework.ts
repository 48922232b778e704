// A set of puzzles that someone has picked and ordered.
import { codedError } from "../../lib/errors";
import type { OwnPuzzle, Progress } from "../../store/things/puzzles";
import type { Params } from "../../ui/navigation";
import { type AnyPuzzle, graded, idOfPosition, ownPuzzle, readGame } from "./collection";
import { homeworkParams, readHomework } from "./homework-address";
import { outcomeOf } from "./selection";

export interface Homework {
  title: string;
  puzzles: AnyPuzzle[];
  /** The address of its list. */
  params: Params;
}

/** One of the collection is known again, and brings its length and its progress with it. */
function recognised(item: OwnPuzzle): AnyPuzzle {
  const id = readGame(item, (game) => {
    return idOfPosition(game.options().rule, game.moves().replaceAll(" ", ""));
  });
  const known = graded.find((puzzle) => puzzle.id === id && puzzle.goal === item.goal);
  return known ?? ownPuzzle(item.link, item.goal);
}

/** Throws if the address, or a link in it, is damaged. */
export function homeworkAt(params: Params): Homework {
  const read = readHomework(params);
  if (!read) throw codedError("bad-homework", "The set of puzzles is cut off or damaged.");
  const { items, title } = read;
  return { title, puzzles: items.map(recognised), params: homeworkParams(items, title) };
}

/** The address of one of its puzzles. */
export function taskParams({ params }: Homework, index: number): Params {
  return { at: `${index + 1}`, ...params };
}

/** The next that has not been played to its end, going round to any that were skipped. */
export function nextTask({ puzzles }: Homework, progress: Progress, after = -1) {
  const open = puzzles.flatMap((puzzle, index) =>
    index === after || outcomeOf(progress, puzzle) ? [] : index,
  );
  return open.find((index) => index > after) ?? open[0];
}
