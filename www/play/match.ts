import type { Colour, Overlay, Point } from "../view/scene";
import type { Action, Command, Game, Refusal, Seat, Session, SessionView } from "../wasm/play";
import { Computer } from "./computer";
import { type Remark, refusalRemark } from "./status";

export type { Remark };

const SHORTEST_WAIT_MS = 20;

/** What decides a match: a `Session`, or something that runs one. */
export type Referee = Pick<Session, "apply" | "view" | "terms" | "game" | "link" | "save">;

export type MatchEvent =
  /** A stone, or with null a pass. */
  | { type: "move"; point: Point | null; colour: Colour }
  /** Follows whatever ends the game. */
  | { type: "end" }
  /** The game changed in another way: undo, redo, a choice, an offer or a resignation. */
  | { type: "history" }
  /** The session changed and the game did not: a hint, a pause, a link sent or a proposal. */
  | { type: "noted" }
  /** The computer could not answer. */
  | { type: "failed" }
  /** Only what is shown changed. */
  | { type: "display" };

/** Whether the session has changed, and so must be stored again. */
export function changesSession({ type }: MatchEvent): boolean {
  return type === "move" || type === "history" || type === "noted";
}

/**
 * A session on a page. It passes actions in, tells its listeners what came of them, asks the
 * computer when that is awaited and calls time. It decides nothing, and knows nothing of the DOM.
 */
export class Match {
  view: SessionView;
  /** A copy of the session's game, replaced at each change. */
  game: Game;
  remark?: Remark;
  /** Drawn along with any remark, until the position changes. */
  marks?: Overlay;
  /** May hold back a stone that the player picks. It is asked only about legal ones. */
  guard?: (point: Point) => boolean | Promise<boolean>;
  /** Counts changes of position, so that a late result can tell that it is stale. */
  revision = 0;
  readonly computer = new Computer((failed) => this.emit({ type: failed ? "failed" : "display" }));
  private paused = true;
  private flagTimer?: ReturnType<typeof setTimeout>;
  private readonly listeners = new Set<(event: MatchEvent) => void>();

  /** The computer waits for `resume`. */
  constructor(public session: Referee) {
    this.view = session.view();
    this.game = session.game();
  }

  /** Returns the function that stops listening. */
  listen(listener: (event: MatchEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  get over(): boolean {
    return this.view.ending !== null;
  }

  /** Whether someone at this device is to act. */
  get yourTurn(): boolean {
    return this.view.awaits.kind === "you";
  }

  can(command: Command): boolean {
    return this.view.actions.includes(command);
  }

  /** Takes an action for the person at this device. */
  act(action: Action): Refusal | undefined {
    const { actor } = this.view;
    return actor ? this.apply(actor, action) : { code: "not-your-turn" };
  }

  apply(seat: Seat, action: Action): Refusal | undefined {
    const refusal = this.session.apply(seat, action, Date.now());
    if (!refusal)
      this.refresh(action === "pass" || (typeof action === "object" && "place" in action));
    return refusal;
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
  play(point: Point | null): "played" | Refusal["code"] {
    const refusal = this.act(point ? { place: point } : "pass");
    if (refusal) this.say(refusalRemark(this, refusal, point));
    return refusal?.code ?? "played";
  }

  /** Goes on with another session, such as the same game against another opponent. */
  replace(session: Referee) {
    this.session = session;
    this.view = session.view();
    this.game = session.game();
    this.moved({ type: "history" });
  }

  /**
   * Takes in what has happened to the session. With `byStep`, one more move on the board is told
   * as a move; otherwise it may be a redo.
   */
  refresh(byStep: boolean) {
    const before = { game: this.game, over: this.over, awaits: this.view.awaits.kind };
    this.view = this.session.view();
    this.game = this.session.game();
    const { over, revision } = this;
    if (byStep && this.game.status().moves === before.game.status().moves + 1) {
      const colour = before.game.status().turn;
      this.moved({ type: "move", point: this.game.details().last, colour });
    } else if (this.game.link() !== before.game.link()) {
      this.moved({ type: "history" });
    } else {
      if (this.view.awaits.kind !== before.awaits) this.remark = undefined;
      this.watchClock();
      this.emit({ type: "noted" });
    }
    // A redone win is no new result, and a listener may have taken the move back already.
    const isRedo = !byStep && this.game.status().result !== null;
    if (over && !before.over && !isRedo && this.revision === revision + 1)
      this.emit({ type: "end" });
  }

  say(remark: Remark | undefined) {
    this.remark = remark;
    this.emit({ type: "display" });
  }

  mark(marks: Overlay | undefined) {
    this.marks = marks;
    this.emit({ type: "display" });
  }

  /** The match has left the screen. The computer stops, and so does a clock that may. */
  pause() {
    this.paused = true;
    this.computer.stop();
    clearTimeout(this.flagTimer);
    if (this.view.clock && this.can("pause")) this.act("pause");
    this.emit({ type: "display" });
  }

  /** Also asks the computer again after a failure. */
  resume() {
    this.paused = false;
    if (this.can("resume")) this.act("resume");
    if (["idle", "failed"].includes(this.computer.state)) this.prompt();
    this.watchClock();
    this.emit({ type: "display" });
  }

  private moved(event: MatchEvent) {
    this.revision++;
    this.remark = undefined;
    this.marks = undefined;
    this.computer.stop();
    this.prompt();
    this.watchClock();
    this.emit(event);
  }

  private prompt() {
    const { awaits } = this.view;
    if (this.paused || awaits.kind !== "computer") return;
    this.computer.think(this.game, awaits, (actions) => this.answer(awaits.seat, actions));
  }

  /** The computer's steps go through the same referee as anyone's. */
  private answer(seat: Seat, actions: Action[]) {
    for (const action of actions) {
      const refusal = this.apply(seat, action);
      if (refusal) return this.computer.fail(refusal.code);
    }
  }

  private watchClock() {
    clearTimeout(this.flagTimer);
    const deadline = this.view.clock?.deadline;
    if (this.paused || !deadline || !this.can("call-time")) return;
    // A timer may fire a moment early, and is then set again.
    const callTime = () => this.act("call-time") && this.watchClock();
    this.flagTimer = setTimeout(callTime, Math.max(deadline - Date.now(), SHORTEST_WAIT_MS));
  }

  private emit(event: MatchEvent) {
    for (const listener of [...this.listeners]) listener(event);
  }
}
