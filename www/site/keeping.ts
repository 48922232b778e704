// Keeps the Play screen's match in the library, and follows what Study and other tabs do to it.
import type { Lang } from "../lib/i18n";
import { keysUnder } from "../lib/store";
import { lineOf } from "../library/backup-file";
import { desk, sessionOf, viewOf } from "../library/desk";
import { showNotKept } from "../library/not-kept";
import { type Place, TabMemory } from "../library/place";
import type { State } from "../library/played";
import { isInProgress, Playing } from "../library/playing";
import { nextRevision, PLAY, randomId } from "../library/revision";
import { takeInVersion1 } from "../library/version-1";
import { keepingText as t } from "../locales/text";
import { changesSession, Match, type Referee } from "../play/match";
import type { ViewOptions } from "../view/scene";
import { type GameOptions, Session } from "../wasm/play";
import { describeMatch } from "./describe";

const RETRY_MS = 4000;

export interface KeepingHost {
  readonly lang: Lang;
  viewOptions(board?: GameOptions): ViewOptions;
  notify(text: string): unknown;
  /** Puts a match on the board. */
  show(match: Match): void;
}

export class Keeping {
  match!: Match;
  private place!: Place;
  private readonly playing = new Playing(desk, new TabMemory("wuziqi:tab-game"));
  /** The match's save when it was last in step with its place. */
  private kept = "";
  private stopListening = () => {};
  private retryTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: KeepingHost) {}

  /** Shows the game that this tab had before a reload, or the latest of all, or a fresh one. */
  start(fresh: () => Session) {
    const last = this.playing.last();
    if (last) this.show(last, new Match(sessionOf(last.played)));
    else this.begin(fresh());
    desk.listeners.add(() => {
      this.showTrouble();
      queueMicrotask(() => this.catchUp());
    });
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith("wuziqi:game:")) takeInVersion1(desk);
      this.catchUp();
    });
    this.showTrouble();
    if (keysUnder("journal:").length > 0 || this.playing.hasUnfiled) this.file();
  }

  /** The id of the game on the board. It changes if another tab has played on in the same game. */
  get id(): string {
    return this.place.played.id;
  }

  /** The id by which other screens find the game on the board. An empty board has none. */
  gameId(): string | undefined {
    const { unfinished, ending } = this.match.view;
    if (!unfinished && !ending) return undefined;
    if (!desk.read(this.id)) desk.put(this.place.played);
    else if (!this.place.isOnDesk) this.save();
    return this.id;
  }

  /** Puts a new game on the board. The one that was there stays kept. */
  begin(session: Referee) {
    const match = new Match(session);
    this.show(this.playing.begin(match.view, this.stateOf(match)), match);
    this.playing.tidy(this.id);
    if (match.over) this.file();
  }

  /** Puts a game of the desk on the board. Returns whether there is one with this id. */
  resume(id: string): boolean {
    const played = desk.read(id);
    if (played && !(id === this.id && this.place.isOnDesk)) {
      this.show(this.playing.resume(played), new Match(sessionOf(played)));
    }
    return played !== undefined;
  }

  /** A way back to the game on the board, even if storage has refused it. */
  bookmark() {
    const { played } = this.place;
    const goBack = () => this.resume(desk.put(played));
    return { id: played.id, inProgress: isInProgress(this.match.view), goBack };
  }

  find(id: string): Session | undefined {
    const played = desk.read(id);
    return played && sessionOf(played);
  }

  /** Stores what has happened to a game from `find` that is not on the board. */
  update(id: string, session: Referee) {
    const played = desk.read(id);
    if (!played) return;
    const rev = nextRevision(played.rev, PLAY + randomId());
    desk.put({ ...played, save: session.save(), rev, filed: false });
  }

  /** The latest first. */
  inProgress() {
    return desk.list().filter((played) => isInProgress(viewOf(played)));
  }

  private stateOf(match: Match): State {
    const { black, white } = describeMatch(match, this.host.viewOptions(match.game.options()));
    return { save: match.session.save(), black, white };
  }

  private show(place: Place, match: Match) {
    this.stopListening();
    this.place = place;
    this.match = match;
    this.kept = match.session.save();
    this.stopListening = match.listen((event) => changesSession(event) && this.save());
    this.host.show(match);
  }

  private save() {
    const state = this.stateOf(this.match);
    if (state.save === this.kept && this.place.isOnDesk) return;
    this.kept = state.save;
    if (this.place.write(state)) this.host.notify(t(this.host.lang, "bothKept"));
    if (this.match.over || desk.unsaved.size > 0) this.file();
  }

  /** A referee that is no plain session, such as a live game's, keeps itself up to date. */
  private catchUp() {
    if (!(this.match.session instanceof Session) || !this.place.catchUp()) return;
    const session = sessionOf(this.place.played);
    this.kept = session.save();
    this.match.replace(session);
  }

  /** Brings My games up to date. With no connection and nothing cached, the desk still has it all. */
  private file() {
    import("../library/client").then(({ fileAll }) => fileAll(this.host)).catch(console.warn);
  }

  private showTrouble() {
    const unsaved = [...desk.unsaved.values()];
    const lines = () => unsaved.map((played) => lineOf({ played }));
    showNotKept(this.host.lang, "desk", unsaved.length > 0 ? lines : undefined);
    clearTimeout(this.retryTimer);
    if (unsaved.length > 0) this.retryTimer = setTimeout(() => desk.retry(), RETRY_MS);
  }
}
