import type { Colour, Overlay, Point, ViewOptions } from "../view/scene";
import type { Choice, Game, Seat } from "../wasm/slim";
import { type Answer, Computer } from "./computer";
import { type Refusal, refusalRemark } from "./status";

export type Opponent =
  | { kind: "human" }
  | { kind: "computer"; you: Seat; level: number }
  /** `shared` is the step that the friend is known to have. Only later moves can be undone. */
  | { kind: "link"; you: Seat; shared: number };

/** Takes the status line's place until the position changes. */
export interface Remark {
  text(options: ViewOptions): string;
  overlay?: Overlay;
  tone?: "bad";
}

export type MatchEvent =
  /** A stone, or with null a pass. */
  | { type: "move"; point: Point | null; colour: Colour }
  /** Follows the move that ends the game. */
  | { type: "end" }
  /** The position changed in another way: undo, redo or a Swap2 choice. */
  | { type: "history" }
  /** The computer could not answer. */
  | { type: "failed" }
  /** Only what is shown changed. */
  | { type: "display" };

/** A game and who plays it. It lets the computer answer, and knows nothing of the DOM. */
export class Match {
  remark?: Remark;
  /** Drawn along with any remark, until the position changes. */
  marks?: Overlay;
  /** May hold back a stone that the player picks. It is asked only about legal ones. */
  guard?: (point: Point) => boolean | Promise<boolean>;
  /** Counts changes of position, so that a late result can tell that it is stale. */
  revision = 0;
  readonly computer = new Computer((failed) => this.emit({ type: failed ? "failed" : "display" }));
  private paused = true;
  private readonly listeners = new Set<(event: MatchEvent) => void>();

  /** The computer waits for `resume`. */
  constructor(
    readonly game: Game,
    public opponent: Opponent,
  ) {}

  /** Returns the function that stops listening. */
  listen(listener: (event: MatchEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  get over(): boolean {
    return this.game.status().result !== null;
  }

  /** Whether someone at this device is to act. */
  get yourTurn(): boolean {
    const { opponent } = this;
    return !this.over && (opponent.kind === "human" || opponent.you === this.game.details().seat);
  }

  get canUndo(): boolean {
    const { opponent, game } = this;
    if (opponent.kind === "computer") return game.canUndoTo(opponent.you);
    const { canUndo, step } = game.details();
    return canUndo && (opponent.kind === "human" || step > opponent.shared);
  }

  get canRedo(): boolean {
    return this.yourTurn && this.game.details().canRedo;
  }

  /** A stone from the board or the move box, which the guard may question. */
  async pick(point: Point) {
    const { guard, revision } = this;
    if (guard && this.yourTurn && this.game.check(point.x, point.y) === "played") {
      const verdict = guard(point);
      const allowed = typeof verdict === "boolean" ? verdict : await verdict;
      if (!allowed || revision !== this.revision) return;
    }
    this.play(point);
  }

  /** Plays for the person at this device; null passes. A refusal is explained in a remark. */
  play(point: Point | null): "played" | Refusal {
    const result = this.yourTurn || this.over ? this.move(point) : "not-your-turn";
    if (result !== "played") this.say(refusalRemark(this, result, point));
    return result;
  }

  choose(choice: Choice) {
    if (this.yourTurn && this.game.choose(choice) === "played") this.changed({ type: "history" });
  }

  undo(): boolean {
    const { opponent, game } = this;
    if (!this.canUndo) return false;
    if (opponent.kind === "computer") game.undoTo(opponent.you);
    else game.undo();
    this.changed({ type: "history" });
    return true;
  }

  redo(): boolean {
    const { opponent, game } = this;
    if (!this.canRedo) return false;
    if (opponent.kind === "computer") game.redoTo(opponent.you);
    else game.redo();
    this.changed({ type: "history" });
    return true;
  }

  say(remark: Remark | undefined) {
    this.remark = remark;
    this.emit({ type: "display" });
  }

  mark(marks: Overlay | undefined) {
    this.marks = marks;
    this.emit({ type: "display" });
  }

  setOpponent(opponent: Opponent) {
    this.opponent = opponent;
    this.changed({ type: "history" });
  }

  pause() {
    this.paused = true;
    this.computer.stop();
    this.emit({ type: "display" });
  }

  /** Also asks the computer again after a failure. */
  resume() {
    this.paused = false;
    if (["idle", "failed"].includes(this.computer.state)) this.prompt();
    this.emit({ type: "display" });
  }

  private move(point: Point | null, askComputer = true): "played" | Refusal {
    const colour = this.game.status().turn;
    const result = point ? this.game.click(point.x, point.y) : this.game.pass();
    if (result !== "played") return result;
    const { over, revision } = this;
    this.changed({ type: "move", point, colour }, askComputer);
    // A listener may have taken the move back already.
    if (over && this.revision === revision + 1) this.emit({ type: "end" });
    return result;
  }

  private changed(event: MatchEvent, askComputer = true) {
    this.revision++;
    this.remark = this.marks = undefined;
    this.computer.stop();
    if (askComputer) this.prompt();
    this.emit(event);
  }

  private prompt() {
    const { opponent } = this;
    if (this.paused || opponent.kind !== "computer" || this.over || this.yourTurn) return;
    this.computer.think(this.game, opponent.level, (answer) => this.accept(answer));
  }

  /** The computer's moves go through the same referee as anyone's. */
  private accept(answer: Answer) {
    const results: string[] = [];
    if ("choice" in answer) {
      if (this.game.details().phase.endsWith("chooses")) {
        results.push(this.game.choose(answer.choice === "place" ? "add-two" : answer.choice));
      }
      // Having taken a colour, it is asked for its move like any other.
      const stones = answer.choice === "place" ? answer.stones : [];
      for (const stone of stones) results.push(this.move(stone, false));
      this.changed({ type: "history" });
    } else {
      results.push(this.move(answer.move));
    }
    const refusal = results.find((result) => result !== "played");
    if (refusal) this.computer.fail(refusal);
  }

  private emit(event: MatchEvent) {
    for (const listener of [...this.listeners]) listener(event);
  }
}
