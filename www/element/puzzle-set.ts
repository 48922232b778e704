import { store } from "../lib/store";
import { hashOf } from "../library/revision";
import { lessonText as t } from "../locales/text";
import type { Point } from "../view/scene";
import type { EmbedStage, Mode } from "./mode";
import { Puzzle } from "./puzzle";
import type { Posed, Reading } from "./read-games";

export { loadPlay as load } from "../wasm/play";

/** With `save`, which puzzles of this very set have been solved, by their places from 0. */
function solvedStore(element: Element, games: Posed[]) {
  if (!element.hasAttribute("save")) return undefined;
  const name = element.getAttribute("save") || location.pathname;
  const hash = hashOf(games.map(({ game }) => game.save()).join());
  return store(`embed-solved:${name}:${hash}`, 1, (data) => ({
    solved: (data.solved as number[]).filter((place) => place in games),
  }));
}

/** `mode="puzzle"`: one puzzle, or the many of a record with the reader's progress. */
export class PuzzleSet implements Mode {
  private readonly solved: Set<number>;
  private readonly kept: ReturnType<typeof solvedStore>;
  private place: number;
  private puzzle: Puzzle;
  /** Why the puzzle on show is none. The rest of its set still work. */
  private fault = "";
  private isDisposed = false;

  constructor(
    element: Element,
    private readonly stage: EmbedStage,
    private readonly games: Reading["games"],
  ) {
    this.kept = games.length > 1 ? solvedStore(element, games) : undefined;
    this.solved = new Set(this.kept?.read()?.solved);
    this.place = this.unsolvedFrom(0) ?? 0;
    this.puzzle = this.makePuzzle();
    stage.view.onPoint = (pointer) => this.puzzle.attempt.point(pointer);
  }

  get game() {
    return this.puzzle.game;
  }

  play(point: Point | null) {
    return this.fault ? "not-allowed" : this.puzzle.attempt.play(point);
  }

  key(key: string) {
    return this.puzzle.attempt.key(key);
  }

  undo() {
    return this.puzzle.attempt.undo();
  }

  redo() {
    return false;
  }

  reset() {
    this.puzzle.attempt.reset();
  }

  resume() {
    this.puzzle.resume();
  }

  pause() {
    this.puzzle.pause();
  }

  dispose() {
    this.isDisposed = true;
  }

  render() {
    const { stage, place, solved } = this;
    const { lang } = stage.view.options;
    const count = this.games.length;
    const next = this.unsolvedFrom(place + 1);
    const onward = { label: t(lang, "nextPuzzle"), run: () => this.open(next ?? 0), primary: true };
    stage.remark = this.kept?.saving === false ? t(lang, "progressNotSaved") : "";
    this.puzzle.render(next === undefined ? undefined : onward);
    if (this.fault) stage.present(this.fault, []);
    if (count === 1) return;
    const turn = (key: "earlierPuzzle" | "laterPuzzle", symbol: string, to: number) => ({
      label: t(lang, key),
      symbol,
      disabled: !(to in this.games),
      run: () => this.open(to),
    });
    const values = { number: place + 1, count, solved: solved.size };
    const text = t(lang, solved.size === count ? "allSolved" : "progress", values);
    stage.showProgress({
      text: solved.has(place) ? `✓ ${text}` : text,
      solved: solved.size,
      count,
      actions: [turn("earlierPuzzle", "‹", place - 1), turn("laterPuzzle", "›", place + 1)],
    });
  }

  /** The first that is still open from a place on, going round at the end. */
  private unsolvedFrom(from: number): number | undefined {
    const open = [...this.games.keys()].filter((place) => !this.solved.has(place));
    return open.find((place) => place >= from) ?? open[0];
  }

  private open(place: number) {
    this.puzzle.pause();
    this.place = place;
    this.fault = "";
    this.puzzle = this.makePuzzle();
    this.stage.view.aim(undefined);
    this.render();
    this.puzzle.resume();
  }

  private makePuzzle(): Puzzle {
    const { stage, place, games } = this;
    const puzzle: Puzzle = new Puzzle(stage, games[place] ?? games[0], {
      changed: () => this.render(),
      solved: () => {
        const solved = [...this.solved.add(place)];
        this.kept?.update((old) => ({ solved: [...new Set([...(old?.solved ?? []), ...solved])] }));
        this.render();
        stage.emit("solved", { moves: puzzle.game.moves() });
      },
      failed: (code, message) => {
        if (this.isDisposed || this.puzzle !== puzzle) return;
        if (games.length === 1) return stage.fail(code, message, "moves");
        this.fault = message;
        this.render();
        stage.emit("error", { code, message });
      },
    });
    return puzzle;
  }
}
