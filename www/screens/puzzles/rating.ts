// The user's puzzle rating, and the puzzle that fits it. `src/lesson/rating.rs` works both out.
import { computed } from "@preact/signals";
import { today } from "../../lib/days";
import { words } from "../../locales/text";
import { firstGoes } from "../../store/things/first-goes";
import { practice } from "../../store/things/practice";
import { progress } from "../../store/things/puzzles";
import { learnerAfter, pickPuzzle } from "../../wasm/play";
import type { AnyPuzzle, Puzzle } from "./collection";
import { type Filter, filtered, isNew } from "./selection";
import { weaknesses } from "./weakness";

const t = words("puzzles");

const learner = computed(() => learnerAfter(firstGoes.value.goes));

/** Only the first go at a puzzle counts. Returns whether this was it. */
export function rate(puzzle: Puzzle, solved: boolean): boolean {
  const { id, theme, difficulty } = puzzle;
  const go = { id, day: today(), solved, puzzle: { theme, difficulty } };
  const isFirst = firstGoes.value.goes.every((other) => other.id !== id);
  if (isFirst) firstGoes.update(({ goes }) => ({ goes: [...goes, go] }));
  return isFirst;
}

/** A new puzzle that fits the rating. The weak themes are those of puzzles and of reviewed games. */
export function nextRated(filter: Filter, seed?: number, except?: AnyPuzzle): Puzzle | undefined {
  const list = filtered(filter).filter((one) => one !== except && isNew(progress.value, one));
  const inGames = weaknesses(practice.value.reviews).map(({ theme }) => theme);
  const weakThemes = [...learner.value.weakThemes, ...inGames];
  const challenges = list.map(({ theme, difficulty }) => ({ theme, difficulty }));
  const luck = seed ?? firstGoes.value.goes.length;
  return list[pickPuzzle({ ...learner.value, weakThemes }, challenges, luck) ?? -1];
}

/** After a go that has just counted, it says by how much. */
export function ratingText(hasJustChanged = false): string {
  const { ratings, isFirstGuess } = learner.value;
  const [rating = 0, before = 0] = ratings.toReversed();
  const text = t(isFirstGuess ? "ratingGuess" : "rating", { rating: `${rating}` });
  if (!hasJustChanged) return text;
  return `${text} (${rating < before ? "−" : "+"}${Math.abs(rating - before)})`;
}

/** The rating at the end of each day on which it changed, the oldest first. */
export function ratingHistory(): { day: number; rating: number }[] {
  const { goes } = firstGoes.value;
  return goes.flatMap(({ day }, index) =>
    goes[index + 1]?.day === day ? [] : { day, rating: learner.value.ratings[index + 1] ?? 0 },
  );
}
