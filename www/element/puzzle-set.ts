// `mode="puzzle"`: one puzzle, or the many of a record with the reader's progress.
import { batch, signal } from "@preact/signals";
import { wordsIn } from "../locales/text";
import { hashOf } from "../store/ids";
import {
  isSolved,
  NO_RESULTS,
  type Results,
  standingOf,
  withAttempt,
} from "../store/puzzle-results";
import type { Thing } from "../store/registry";
import type { Point } from "../view/scene";
import type { EmbedStage, Mode } from "./mode";
import { Puzzle } from "./puzzle";
import type { Reading } from "./read-games";
import type { savedResults } from "./saved-results";

const t = wordsIn("lesson");

export class PuzzleSet implements Mode {
  /** A puzzle goes by its position and its task, wherever it stands in the set. */
  private readonly ids: string[];
  private readonly stored?: Thing<Results | undefined>;
  private readonly unstored = signal(NO_RESULTS);
  private readonly isSaving = signal(true);
  private readonly shown;
  /** Why the puzzle on show is none. The rest of its set still work. */
  private readonly fault = signal("");
  private isDisposed = false;

  constructor(
    element: Element,
    private readonly stage: EmbedStage,
    private readonly games: Reading["games"],
    openResults?: typeof savedResults,
  ) {
    const asked = new Map<string, number>();
    this.ids = games.map(({ game, goal = "win" }) => {
      // One position may be set more than once, with different questions.
      const link = game.puzzleLink(goal);
      asked.set(link, (asked.get(link) ?? 0) + 1);
      return hashOf(`${link} ${asked.get(link)}`);
    });
    this.stored = games.length > 1 ? openResults?.(element, games, this.ids) : undefined;
    const place = this.openFrom(0) ?? 0;
    this.shown = signal({ place, puzzle: this.makePuzzle(place) });
    stage.view.onPoint = (pointer) => this.attempt.point(pointer);
  }

  private get results(): Results {
    return this.stored?.value ?? this.unstored.value;
  }

  private get attempt() {
    return this.shown.value.puzzle.attempt;
  }

  get game() {
    return this.attempt.game;
  }

  play(point: Point | null) {
    return point && !this.fault.value ? this.attempt.apply({ play: point }) : "not-allowed";
  }

  key(key: string) {
    return this.attempt.key(key);
  }

  undo() {
    return this.attempt.apply("undo") === "played";
  }

  redo() {
    return false;
  }

  reset() {
    this.attempt.apply("restart");
  }

  resume() {
    this.shown.value.puzzle.resume();
  }

  pause() {
    this.shown.value.puzzle.pause();
  }

  dispose() {
    this.isDisposed = true;
  }

  render() {
    const { stage, ids } = this;
    const { place, puzzle } = this.shown.value;
    const { lang } = stage.view.options;
    const next = this.openFrom(place + 1);
    const onward = { label: t(lang, "nextPuzzle"), run: () => this.open(next ?? 0), primary: true };
    stage.remark = this.isSaving.value ? "" : t(lang, "progressNotSaved");
    puzzle.render(next === undefined ? undefined : onward);
    if (this.fault.value) stage.present(this.fault.value, []);
    if (ids.length === 1) return;
    const turn = (key: "earlierPuzzle" | "laterPuzzle", symbol: string, to: number) => ({
      label: t(lang, key),
      symbol,
      disabled: !(to in ids),
      run: () => this.open(to),
    });
    const marks = ids.map((id) => isSolved(this.results.outcomes[id]));
    const tally = { solved: marks.filter(Boolean).length, count: ids.length };
    const text = t(lang, marks.every(Boolean) ? "allSolved" : "progress", {
      ...tally,
      number: place + 1,
    });
    stage.showProgress({
      ...tally,
      text: marks[place] ? `✓ ${text}` : text,
      actions: [turn("earlierPuzzle", "‹", place - 1), turn("laterPuzzle", "›", place + 1)],
    });
  }

  /** The first that has not been played to its end from a place on, going round at the end. */
  private openFrom(from: number): number | undefined {
    const open = this.ids.flatMap((id, place) => (this.results.outcomes[id] ? [] : place));
    return open.find((place) => place >= from) ?? open[0];
  }

  private open(place: number) {
    this.pause();
    batch(() => {
      this.fault.value = "";
      this.shown.value = { place, puzzle: this.makePuzzle(place) };
    });
    this.stage.view.aim(undefined);
    this.resume();
  }

  private makePuzzle(place: number): Puzzle {
    const { stage, games } = this;
    const id = this.ids[place] ?? "";
    const standing = standingOf(this.results, id);
    const puzzle: Puzzle = new Puzzle(stage, games[place] ?? games[0], standing, {
      progressed: async (standing, isFinished) => {
        const after = withAttempt(this.results, id, standing, isFinished);
        if (after === this.results) return;
        if (this.stored) this.isSaving.value = await this.stored.set(after);
        else this.unstored.value = after;
      },
      failed: (code, message) => {
        if (this.isDisposed || this.shown.peek().puzzle !== puzzle) return;
        if (games.length === 1) return stage.fail(code, message, "moves");
        this.fault.value = message;
        stage.emit("error", { code, message });
      },
    });
    return puzzle;
  }
}
