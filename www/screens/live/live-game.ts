// A live game in this tab: it keeps the table connected and stored, and shows it on the board.
import { batch, signal } from "@preact/signals";
import { Connection } from "../../net/connection";
import { findRelay } from "../../net/relay-address";
import { changeFacts } from "../../store/games/played";
import { liveSeats, liveSettings, type Secrets } from "../../store/things/live";
import type { Action, Phrase, Said, Seat, SessionEvent, Table, TableView } from "../../wasm/play";
import { begin, findSession, match, updateSession } from "../play/keeping";
import { Channel, seriesOfSecrets, tableOf } from "./channel";
import { seriesOf } from "./on-board";
import { Round } from "./round";
import { TabClaim } from "./tab-claim";

const PASSING_MS = 6000;
/** A relay that restarts is back sooner than this. */
const LONG_OUTAGE_MS = 10_000;

/** What is shown for a few seconds. A notice would cover a phone's buttons while the clock runs. */
export type Passing = Said | "joined";

export interface LiveView extends TableView {
  isLongOutage: boolean;
}

interface Options {
  /** The host's, for a game that is not stored yet. It waits until the relay has answered. */
  fresh?: Table;
  /** Hears of each change, with the events that were not this player's doing. */
  changed(game: LiveGame, events: SessionEvent[]): void;
}

/** The relay has only the latest round. Of one that ended elsewhere, what is known here is kept. */
function putAway(round: Round) {
  const { you, unfinished } = round.view();
  changeFacts(round.id, { inProgress: 0, ...(you && unfinished && { filed: true }) });
}

export class LiveGame {
  readonly series: string;
  readonly view = signal<LiveView | undefined>(undefined);
  /** There is none until the game has arrived. */
  readonly round = signal<Round | undefined>(undefined);
  readonly passing = signal<Passing | undefined>(undefined);
  /** There is none while another tab has the game. */
  private readonly relay = signal<{ connection: Connection; channel: Channel } | undefined>(
    undefined,
  );
  private readonly claim: TabClaim;
  /** Whether it is to come onto the board as soon as it has arrived. */
  private wantsBoard = false;
  private lastOnline = 0;
  private state?: string;
  private passingTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly secrets: Secrets,
    private readonly options: Options,
  ) {
    this.series = seriesOfSecrets(secrets);
    this.claim = new TabClaim(this.series, {
      gained: () => this.connect(),
      lost: () => this.standBack(),
    });
  }

  get isElsewhere(): boolean {
    return !this.relay.value;
  }

  get isOnBoard(): boolean {
    return seriesOf(match.value) === this.series;
  }

  get outage() {
    return this.view.value?.online ? undefined : this.relay.value?.connection.outage.value;
  }

  /** Connects, but leaves the board alone, and also another tab that has the game. */
  follow() {
    this.claim.take({ insists: false });
  }

  close() {
    this.disconnect();
    this.claim.close();
  }

  /** Plays in this tab and on its board, from where the last tab to have the game has left it. */
  show() {
    this.wantsBoard = true;
    this.claim.take({ insists: true });
    const round = this.round.peek();
    const shown = match.peek();
    if (!round) return;
    this.wantsBoard = false;
    if (shown.session === round) return;
    if (this.isOnBoard && shown.view.sharedId === round.id) shown.replace(round);
    else begin(round);
  }

  setName(name: string) {
    this.channel?.table.setName(name);
    this.channel?.flush();
  }

  say(phrase: Phrase) {
    const seat = this.round.value?.view().you;
    const place = this.view.value?.phrases.indexOf(phrase) ?? -1;
    if (!seat || !this.channel?.table.say(place, Date.now())) return;
    this.mention({ seat, phrase });
    this.channel.flush();
  }

  private get channel(): Channel | undefined {
    return this.relay.peek()?.channel;
  }

  private mention(what: Passing) {
    this.passing.value = what;
    clearTimeout(this.passingTimer);
    this.passingTimer = setTimeout(() => {
      this.passing.value = undefined;
    }, PASSING_MS);
  }

  private connect() {
    const stored = liveSeats.at(this.series).peek()?.state;
    const table = (!stored && this.options.fresh) || tableOf(this.secrets, stored);
    const { arranged, room } = this.secrets;
    if (arranged) table.arrange(...arranged.names, Boolean(room), Date.now());
    // A device that is new to a seat takes the name from the log, unless it has one to give.
    else if (liveSettings.peek().name) table.setName(liveSettings.peek().name);
    const connection = new Connection(findRelay);
    const channel = new Channel(table, this.secrets, connection, {
      changed: () => batch(() => this.changed(table)),
      said: (said) => this.mention(said),
    });
    this.lastOnline = Date.now();
    this.state = undefined;
    batch(() => {
      this.round.value = undefined;
      this.relay.value = { connection, channel };
      channel.flush();
    });
  }

  private disconnect() {
    this.channel?.close();
    this.relay.peek()?.connection.close();
    this.relay.value = undefined;
  }

  /** Leaves a plain session on the board, which follows the store and in which nobody can act. */
  private standBack() {
    const round = this.round.peek();
    const kept = round && (findSession(round.id) ?? round.session());
    this.disconnect();
    if (kept && match.peek().session === round) match.peek().replace(kept);
    this.options.changed(this, []);
  }

  private apply(seat: Seat, action: Action, now: number): SessionEvent[] {
    const { channel } = this;
    if (!channel) return [{ type: "refused", refusal: { code: "not-your-turn" } }];
    const events = channel.table.apply(seat, action, now);
    channel.flush();
    return events;
  }

  private changed(table: Table) {
    const now = Date.now();
    const before = this.view.peek();
    const seen = table.tableView(now);
    if (seen.online) this.lastOnline = now;
    const view = { ...seen, isLongOutage: now - this.lastOnline > LONG_OUTAGE_MS };
    if (before?.stage === "inviting" && view.stage === "playing") this.mention("joined");
    // The table is asked twice a second, and an idle page should draw nothing.
    const isNewView = JSON.stringify(view) !== JSON.stringify(before);
    if (isNewView) this.view.value = view;

    const isReady = table !== this.options.fresh || seen.online || this.state;
    const state = isReady && view.stage !== "searching" ? table.state() : undefined;
    if (!state || (state === this.state && !isNewView)) return;
    if (state !== this.state) this.store(table, state);
    this.options.changed(this, this.showRound(table));
  }

  private store(table: Table, state: string) {
    const { you, clock, ending } = table.view();
    const isPlayer = you !== null;
    const isTimed = this.view.peek()?.stage === "playing" && clock !== null && !ending;
    this.state = state;
    const seat = { secrets: this.secrets, state, isPlayer, isTimed, updated: Date.now() };
    liveSeats.at(this.series).set(seat);
  }

  /** Brings the board up to date, or else the stored round. Returns what has happened. */
  private showRound(table: Table): SessionEvent[] {
    const events = table.takeEvents();
    const finished = table.takeFinished();
    const round = this.round.peek();
    const tell = (told: Round, what: SessionEvent[]) => {
      if (match.peek().session === told) match.peek().take([...what, { type: "noted" }]);
      else updateSession(told.id, told);
    };
    if (round && round.id === table.view().sharedId) {
      tell(round, events);
      return events;
    }
    if (round) {
      round.finished = finished ?? findSession(round.id);
      tell(round, []);
    }
    const next = new Round(table, (seat, action, now) => this.apply(seat, action, now));
    this.round.value = next;
    if (this.isOnBoard || this.wantsBoard) this.show();
    else tell(next, []);
    if (round) putAway(round);
    return round ? [{ type: "replaced" }] : [];
  }
}
