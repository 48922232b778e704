// A live game in this tab: it stores the table, keeps it connected and puts it on the Play screen.
import { codeOf } from "../../lib/errors";
import { desk, sessionOf } from "../../library/desk";
import type { PlayHost } from "../../play/host";
import type { Match } from "../../play/match";
import type { Action, Seat } from "../../wasm/play";
import { type Phrase, type Said, Table, type TableView } from "../../wasm/play";
import { Channel } from "./channel";
import { deviceNumber, type Secrets, seriesOf } from "./keys";
import { findRelay } from "./relay-address";
import { Round } from "./round";
import { readPreferences, SeatHold, type StoredSeat, seatStore, tidy } from "./stored";

const RELAY_FAULTS = ["no-relay", "bad-relay", "insecure-relay"] as const;
const LOOK_AGAIN_MS = 3000;
const PASSING_MS = 6000;
/** A relay that restarts is back sooner than this. */
const LONG_OUTAGE_MS = 10_000;

export type Outage = (typeof RELAY_FAULTS)[number] | "unreachable";

/** What is shown for a few seconds. A notice would cover a phone's buttons while the clock runs. */
export type Passing = Said | "joined" | "declined";

/** All that there is to show besides the match. */
export interface LiveView extends TableView {
  /** Why there is no connection, once that is known. */
  outage?: Outage;
  isLongOutage: boolean;
  /** Whether another tab has taken the seat over. */
  isElsewhere: boolean;
  isStored: boolean;
  passing?: Passing;
}

export class LiveGame {
  readonly series: string;
  view!: LiveView;
  /** Told when the view or the match has changed. */
  readonly listeners = new Set<() => void>();
  /** The match that shows the game, once there is one. */
  match?: Match;
  /** Whether the change being told is this player's own doing. */
  isActing = false;
  private channel!: Channel;
  private round?: Round;
  private readonly hold: SeatHold;
  private readonly closing = new AbortController();
  readonly closed = this.closing.signal;
  private isElsewhere = false;
  private outage?: Outage;
  private lastOnline = Date.now();
  private stored?: string;
  private isStored = true;
  private passing?: { what: Passing; until: number };
  /** Whether the game may go on the board. A new one waits until the relay has answered. */
  private isReady: boolean;

  /** Without a `fresh` table, it goes on from the stored one, or else arrives as a visitor. */
  constructor(
    private readonly host: PlayHost,
    readonly secrets: Secrets,
    private readonly fresh?: Table,
  ) {
    this.series = seriesOf(secrets);
    this.hold = new SeatHold(this.series);
    this.isReady = !fresh;
  }

  start() {
    const signal = this.closed;
    addEventListener("storage", () => this.followTabs(), { signal });
    addEventListener("pagehide", () => this.standBack(), { signal });
    addEventListener("pageshow", () => this.isElsewhere && this.takeSeat(), { signal });
    document.addEventListener("visibilitychange", () => this.flush(), { signal });
    this.takeSeat();
  }

  close() {
    this.closing.abort();
    this.channel.close();
    this.hold.release();
    this.listeners.clear();
  }

  /** Plays in this tab, from where the last tab to have the seat has left it. */
  takeSeat() {
    this.hold.take();
    this.isElsewhere = false;
    this.round = undefined;
    this.lastOnline = Date.now();
    const seat = seatStore(this.series).read();
    this.stored = seat?.state;
    const table = this.tableOf(seat);
    table.setName(readPreferences().name);
    this.channel = new Channel(table, this.secrets, {
      changed: () => this.changed(),
      said: (said) => this.mention(said),
    });
    this.connect(this.channel);
    this.flush();
  }

  setName(name: string) {
    this.table.setName(name);
    this.flush();
  }

  say(phrase: Phrase) {
    const seat = this.table.view().you;
    if (seat && this.table.say(phrase, Date.now())) this.mention({ seat, phrase });
  }

  mention(what: Passing) {
    this.passing = { what, until: Date.now() + PASSING_MS };
    queueMicrotask(() => this.flush());
  }

  private get table(): Table {
    return this.channel.table;
  }

  private get isSeated(): boolean {
    return !this.isElsewhere && !this.closed.aborted;
  }

  private tableOf(seat?: StoredSeat): Table {
    const { series, secrets } = this;
    const restored = seat?.state ? Table.restore(seat.state) : undefined;
    const visit = () => Table.visit(series, deviceNumber(secrets), secrets.invitation !== null);
    return restored ?? this.fresh ?? visit();
  }

  private async connect(channel: Channel) {
    const isWanted = () => this.channel === channel && this.isSeated;
    try {
      const addresses = await findRelay();
      this.outage = undefined;
      if (isWanted()) channel.connect(addresses);
    } catch (error) {
      this.outage = RELAY_FAULTS.find((fault) => fault === codeOf(error)) ?? "unreachable";
      if (this.outage !== "unreachable") console.warn(error);
      else setTimeout(() => isWanted() && this.connect(channel), LOOK_AGAIN_MS);
    }
    this.flush();
  }

  private flush() {
    if (this.isSeated) this.channel.flush();
  }

  private apply(seat: Seat, action: Action, now: number) {
    if (!this.hold.isHeld) this.standBack();
    if (!this.isSeated) return { code: "not-your-turn" } as const;
    const refusal = this.table.apply(seat, action, now);
    this.isActing = true;
    this.flush();
    this.isActing = false;
    return refusal;
  }

  private followTabs() {
    if (this.isElsewhere && this.hold.isFree) this.takeSeat();
    else if (!this.hold.isHeld) this.standBack();
  }

  /** Leaves a plain session on the board, which follows the desk and in which nobody can act. */
  private standBack() {
    if (!this.isSeated) return;
    this.isElsewhere = true;
    this.channel.close();
    this.hold.release();
    this.table.disconnected();
    const { match } = this;
    match?.replace(sessionOf(desk.read(`${match.view.sharedId}`) ?? { save: this.table.save() }));
    this.announce(true);
  }

  private changed() {
    if (!this.hold.isHeld) return this.standBack();
    const now = Date.now();
    if (this.table.tableView(now).online) {
      this.isReady = true;
      this.lastOnline = now;
    }
    const state = this.isReady ? this.table.state() : undefined;
    if (state && (state !== this.stored || !this.isStored)) {
      this.stored = state;
      this.isStored = seatStore(this.series).write({ secrets: this.secrets, state, updated: now });
    }
    // The board's listeners draw with the view, so that is brought up to date first.
    const hasChanged = this.updateView();
    const hasMoved = state !== undefined && this.updateBoard();
    this.announce(hasChanged || hasMoved);
  }

  private updateView(): boolean {
    const before = JSON.stringify(this.view);
    const now = Date.now();
    const table = this.table.tableView(now);
    const outage = this.outage ?? (this.channel.hasFailed ? "unreachable" : undefined);
    const isFinal = outage !== undefined && outage !== "unreachable";
    this.view = {
      ...table,
      outage: table.online ? undefined : outage,
      isLongOutage: isFinal || now - this.lastOnline > LONG_OUTAGE_MS,
      isElsewhere: this.isElsewhere,
      isStored: this.isStored,
      passing: this.passing && now < this.passing.until ? this.passing.what : undefined,
    };
    return JSON.stringify(this.view) !== before;
  }

  private updateBoard(): boolean {
    const view = this.table.view();
    const finished = this.table.takeFinished();
    if (this.round?.view().sharedId === view.sharedId) {
      const hasChanged = this.round.update(this.table.save(), view);
      if (hasChanged) this.match?.refresh(true);
      return hasChanged;
    }
    if (finished && this.round?.update(finished)) this.match?.refresh(true);
    this.round = new Round(this.table, (seat, action, now) => this.apply(seat, action, now));
    const { host } = this;
    if (host.match.view.sharedId === view.sharedId) host.match.replace(this.round);
    else host.begin(this.round);
    this.match = host.match;
    tidy(`${view.sharedId}`);
    return true;
  }

  private announce(hasChanged: boolean) {
    if (!hasChanged) return;
    this.updateView();
    for (const listener of [...this.listeners]) listener();
  }
}
