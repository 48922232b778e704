import { batch, type Signal, signal, untracked } from "@preact/signals";
import type { Overlay, Point } from "../view/scene";
import type {
  Action,
  Command,
  Game,
  Refusal,
  Seat,
  Session,
  SessionEvent,
  SessionView,
} from "../wasm/play";
import { Computer } from "./computer";
import { type Remark, refusalRemark } from "./status";

export type { Remark };

const SHORTEST_WAIT_MS = 20;

/** What decides a match: a `Session`, or something that runs one. */
export type Referee = Pick<Session, "apply" | "view" | "terms" | "game" | "link" | "save">;

interface Shown {
  view: SessionView;
  game: Game;
}

/**
 * A session on a page. It passes actions in and events out, asks the computer when that is awaited
 * and calls time. It decides nothing. All that it shows is in signals, so a view follows it.
 */
export class Match {
  /** May hold back a stone that the player picks. It is asked only about legal ones. */
  guard?: (point: Point) => boolean | Promise<boolean>;
  /** Counts changes of position, so that a late result can tell that it is stale. */
  revision = 0;
  readonly computer = new Computer();
  private readonly shown: Signal<Shown>;
  private readonly said = signal<Remark | undefined>(undefined);
  private readonly drawn = signal<Overlay | undefined>(undefined);
  private paused = true;
  private flagTimer?: ReturnType<typeof setTimeout>;
  private readonly listeners = new Set<(event: SessionEvent) => void>();

  /** The computer and the clock wait for `resume`. */
  constructor(public session: Referee) {
    this.shown = signal({ view: session.view(), game: session.game() });
  }

  get view(): SessionView {
    return this.shown.value.view;
  }

  /** A copy of the session's game, replaced at each change. */
  get game(): Game {
    return this.shown.value.game;
  }

  get remark(): Remark | undefined {
    return this.said.value;
  }

  /** Drawn along with any remark, until the position changes. */
  get marks(): Overlay | undefined {
    return this.drawn.value;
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

  /** Hears of all that changes the session. Returns the function that stops listening. */
  listen(listener: (event: SessionEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Takes an action for the person at this device. */
  act(action: Action): Refusal | undefined {
    const { actor } = this.shown.peek().view;
    return actor ? this.apply(actor, action) : { code: "not-your-turn" };
  }

  apply(seat: Seat, action: Action): Refusal | undefined {
    const events = this.session.apply(seat, action, Date.now());
    if (events[0]?.type === "refused") return events[0].refusal;
    this.take(events);
    return undefined;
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
    this.take([{ type: "replaced" }]);
    // Another tab may have stored it with its clock stopped. To restart one that runs would be a
    // change, which two windows would hand to and fro for ever.
    if (!this.paused && this.shown.peek().view.clock?.since === null) this.act("resume");
  }

  /** Shows what has happened to the session, and tells the listeners. */
  take(events: SessionEvent[]) {
    const show = () => {
      const awaited = this.view.awaits.kind;
      this.shown.value = { view: this.session.view(), game: this.session.game() };
      if (events.some(({ type }) => type !== "noted")) this.leavePosition();
      else if (this.view.awaits.kind !== awaited) this.say(undefined);
      this.watchClock();
      for (const event of events) for (const listener of [...this.listeners]) listener(event);
    };
    batch(() => untracked(show));
  }

  say(remark: Remark | undefined) {
    this.said.value = remark;
  }

  mark(marks: Overlay | undefined) {
    this.drawn.value = marks;
  }

  /** The match is out of sight. The computer stops, and so does a clock that may. */
  pause() {
    if (this.paused) return;
    this.paused = true;
    this.computer.stop();
    clearTimeout(this.flagTimer);
    if (this.shown.peek().view.clock) this.act("pause");
  }

  /** Also asks the computer again after a failure. */
  resume() {
    untracked(() => {
      const wasPaused = this.paused;
      this.paused = false;
      if (wasPaused && this.view.clock) this.act("resume");
      if (["idle", "failed"].includes(this.computer.state)) this.askComputer();
      this.watchClock();
    });
  }

  /** Ends the game if time has run out. A timer cannot be relied on: it stops in sleep. */
  watchClock() {
    clearTimeout(this.flagTimer);
    const deadline = this.view.clock?.deadline;
    if (this.paused || !deadline || !this.can("call-time")) return;
    // A timer may fire a moment early, and is then set again.
    const callTime = () => this.act("call-time") && this.watchClock();
    this.flagTimer = setTimeout(callTime, Math.max(deadline - Date.now(), SHORTEST_WAIT_MS));
  }

  private leavePosition() {
    this.revision++;
    this.say(undefined);
    this.mark(undefined);
    this.computer.stop();
    this.askComputer();
  }

  /** The computer's steps go through the same referee as anyone's. */
  private askComputer() {
    const { awaits } = this.view;
    if (this.paused || awaits.kind !== "computer") return;
    this.computer.think(this.game, awaits, (actions) => {
      for (const action of actions) {
        const refusal = this.apply(awaits.seat, action);
        if (refusal) return this.computer.fail(refusal.code);
      }
    });
  }
}
