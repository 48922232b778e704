import { h, setText } from "../../lib/dom";
import {
  dropPuzzle,
  isBeingSaved,
  keepPuzzle,
  type OwnPuzzle,
  readProgress,
  recordMiss,
  recordSolved,
  today,
} from "../../library/puzzle-progress";
import { siteText, puzzlesText as t } from "../../locales/text";
import { Attempt } from "../../play/attempt/attempt";
import { Desk } from "../../play/attempt/desk";
import { sharePuzzle } from "../../play/attempt/links";
import { type Action, ButtonRow } from "../../ui/buttons";
import type { Host } from "../../ui/host";
import { Game } from "../../wasm/slim";
import { LESSON_LENGTH, type Puzzle, puzzleOfDay } from "./collection";
import { type AnyPuzzle, following, idOf } from "./course";
import { describe } from "./hub";

function gameOf(puzzle: AnyPuzzle): Game {
  if ("link" in puzzle) return Game.fromLink(puzzle.link);
  const game = new Game({ rule: puzzle.rule });
  game.setMoves(puzzle.position);
  return game;
}

/** One puzzle on the Puzzles screen. */
export class Solving {
  readonly desk: Desk;
  private readonly attempt: Attempt;
  private readonly isDaily: boolean;
  private missed = false;
  private readonly title = h("h2");
  private readonly about = h("p");
  private readonly note = h("p", { class: "note" });
  private readonly links = new ButtonRow();

  /** `open` shows another puzzle, or the list. */
  constructor(
    private readonly host: Host,
    private readonly puzzle: AnyPuzzle,
    private readonly open: (puzzle?: AnyPuzzle) => void,
  ) {
    const game = gameOf(puzzle);
    this.isDaily = idOf(puzzle) === puzzleOfDay(today()).id;
    this.attempt = new Attempt(game, puzzle.goal, {
      changed: () => this.render(),
      moved: () => host.stoneSound(),
      missed: () => this.record(false),
      solved: () => this.record(true),
    });
    if ("moves" in puzzle) this.attempt.moves = puzzle.moves;
    const desk = new Desk(host, game.options());
    this.desk = desk;
    desk.connect(this.attempt);
    desk.panel.append(
      h("div", {}, this.title, this.about),
      desk.status,
      desk.buttons.element,
      this.links.element,
      this.note,
    );
    this.render();
  }

  update() {
    this.desk.configure();
    this.render();
  }

  dispose() {
    this.attempt.dispose();
    this.desk.view.dispose();
  }

  /** A puzzle from someone's link leaves no trace, unless it is saved. */
  private get isKept(): boolean {
    const { puzzle } = this;
    return !("link" in puzzle) || readProgress().own.some(({ link }) => link === puzzle.link);
  }

  private record(solved: boolean) {
    if (!this.isKept) return;
    if (solved) recordSolved(idOf(this.puzzle), this.isDaily);
    else recordMiss(idOf(this.puzzle));
    this.missed ||= !solved;
    this.render();
  }

  private render() {
    const { host, puzzle, attempt } = this;
    const { lang } = host;
    const solved = attempt.state === "solved";
    const endsLesson = solved && "number" in puzzle && puzzle.number === LESSON_LENGTH;
    const [title, about] =
      "link" in puzzle ? [t(lang, "fromGame"), ""] : this.heading(puzzle, endsLesson);
    setText(this.title, title);
    setText(this.about, about);
    this.about.className = "grade" in puzzle && puzzle.grade === 0 ? "" : "note";

    const next = following(puzzle, readProgress());
    const onwards = { run: () => this.open(next), primary: solved };
    this.desk.showAttempt(attempt, [
      ...attempt.actions(lang),
      endsLesson && { label: t(lang, "play"), run: () => host.close() },
      solved && next && { ...onwards, label: t(lang, "next") },
    ]);
    this.links.show([
      { label: t(lang, "all"), run: () => this.open(), primary: solved && !next },
      { label: siteText(lang, "share"), run: () => this.share() },
      "link" in puzzle && this.keepAction(puzzle),
      !solved && next && { ...onwards, label: t(lang, "skip") },
    ]);
    const notes = [
      attempt.game.options().rule === "renju" && t(lang, "renju"),
      !isBeingSaved() ? t(lang, "notSaved") : this.missed && t(lang, "comesBack"),
    ];
    setText(this.note, notes.filter(Boolean).join(" "));
  }

  private heading(puzzle: Puzzle, endsLesson: boolean): [title: string, about: string] {
    const { lang } = this.host;
    const { number } = puzzle;
    if (puzzle.grade > 0) {
      return [t(lang, this.isDaily ? "daily" : "puzzle", { number }), describe(lang, puzzle)];
    }
    const text = t(lang, endsLesson ? "lessonDone" : (`lesson${number}` as "lesson1"));
    return [t(lang, "step", { number, count: LESSON_LENGTH }), text];
  }

  private share() {
    const game = gameOf(this.puzzle);
    sharePuzzle(this.host, game, this.puzzle.goal);
    game.free();
  }

  private keepAction(puzzle: OwnPuzzle): Action {
    const { host } = this;
    const { lang } = host;
    const keep = () => {
      keepPuzzle(puzzle);
      this.render();
    };
    const remove = () => {
      dropPuzzle(puzzle);
      this.open();
      const restore = () => {
        keepPuzzle(puzzle);
        host.open("puzzles");
      };
      host.notify(t(lang, "removed"), { label: t(lang, "restore"), run: restore });
    };
    return this.isKept
      ? { label: t(lang, "remove"), run: remove }
      : { label: t(lang, "keep"), run: keep };
  }
}
