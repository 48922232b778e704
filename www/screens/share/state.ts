// What is being shared of a game. Every tab of the dialog reads the one description that Rust makes.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { GameInput } from "../../ui/navigation";
import { viewOptions } from "../../ui/settings";
import type { ViewOptions } from "../../view/scene";
import { type Choices, Excerpt, type PuzzleGoal } from "../../wasm/full";
import { checkOf, keepChecking } from "./checks";

export interface ShareRequest extends GameInput {
  /** Shares the position as a puzzle. */
  goal?: PuzzleGoal;
  /** The fragment of a game on the Play screen, for which the dialog opens on its result. */
  link?: string;
  /** Who won and how, in the user's language. */
  result?: string;
  /** The engine is asked about a position, and its answer will show. */
  onTask?(): unknown;
}

export type Tab = "game" | "lesson" | "picture" | "print";
export type Sharing = ReturnType<typeof startSharing>;
type Chosen = Omit<Choices, "goal" | "answer"> & { goal?: PuzzleGoal };

/** A longer save takes too long to describe at each keystroke, so that waits for a pause. */
const LONG_SAVE = 20_000;
const PAUSE_MS = 300;

/** The large module must have loaded. `stop` ends its use of the engine. */
export function startSharing(request: ShareRequest, tab: { readonly value: Tab }) {
  const excerpt = new Excerpt(request.save, request.goal);
  const outline = excerpt.outline();
  const usual = viewOptions(excerpt.at(outline.at).options());
  const first: Chosen = {
    kind: outline.goal ? "puzzle" : "replay",
    at: outline.at,
    title: outline.title,
    goal: outline.goal ?? undefined,
    look: usual.look,
    coordinates: usual.coordinates ?? true,
    numbers: usual.moveNumbers || undefined,
  };
  const chosen = signal(first);
  /** What the controls show, which may be ahead of what is `chosen`. */
  const entered = signal(first);
  let pause: ReturnType<typeof setTimeout> | undefined;
  const settle = () => {
    clearTimeout(pause);
    chosen.value = entered.peek();
  };

  const at = computed(() => chosen.value.at);
  const game = computed(() => excerpt.at(at.value));
  const task = computed(() => ({ save: game.value.save(), goal: chosen.value.goal }));
  const check = computed(() => checkOf(task.value));
  const setsTask = () =>
    tab.value === "print" || (tab.value === "lesson" && chosen.value.kind === "puzzle");
  const { failure, stop } = keepChecking(() => (setsTask() ? [task.value] : []));
  effect(() => void (setsTask() && untracked(() => request.onTask?.())));

  const choices = computed((): Choices => {
    const goal = chosen.value.goal ?? check.value?.goal ?? "win";
    return { ...chosen.value, goal, answer: check.value?.line ?? [] };
  });
  const description = computed(() => excerpt.describe(choices.value));
  const puzzle = computed(() => excerpt.describe({ ...choices.value, kind: "puzzle" }));
  /** What a set would get: nothing, unless the puzzle has passed its check. */
  const setItems = computed(() =>
    check.value?.flaw === null ? [{ save: puzzle.value.save, goal: check.value.goal }] : [],
  );

  return {
    request,
    excerpt,
    outline,
    game,
    entered,
    choices,
    check,
    failure,
    description,
    puzzle,
    setItems,
    stop,
    choose(changes: Partial<Chosen>) {
      entered.value = { ...entered.peek(), ...changes };
      const comesInBursts = "title" in changes || "at" in changes;
      if (!comesInBursts || request.save.length <= LONG_SAVE) return settle();
      clearTimeout(pause);
      pause = setTimeout(settle, PAUSE_MS);
    },
    /** The Puzzles screen shows a puzzle in its reader's own look, so a chosen one needs a lesson. */
    get puzzleLink() {
      const looks = ["look", "coordinates", "numbers"] as const;
      const isRestyled = looks.some((key) => chosen.value[key] !== first[key]);
      return (!isRestyled && description.value.puzzleLink) || undefined;
    },
    /** For a picture, which looks the same whatever the device's scheme. */
    get pictureOptions(): ViewOptions {
      const { look, coordinates } = chosen.value;
      const moveNumbers = description.value.numbers;
      return { ...usual, look, coordinates, moveNumbers, scheme: "light", still: true };
    },
  };
}
