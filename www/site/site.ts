// The site: one board element, the match on it, and the screens and dialogs round it.
import type { Controller } from "../element/controller";
import { siteText as t } from "../locales/text";
import { DEFAULT_LEVEL } from "../play/computer";
import type { Feature, PlayHost } from "../play/host";
import type { MatchEvent } from "../play/match";
import { closeDialogs } from "../ui/dialog";
import { explain } from "../ui/errors";
import type { ScreenInput, ScreenName } from "../ui/host";
import { clearPassingNotices, type NoticeAction, showNotice } from "../ui/notices";
import { Game, type GameOptions, type PuzzleGoal, type Seat, Session } from "../wasm/slim";
import { openNewGame } from "./dialogs/new-game";
import { openShare } from "./dialogs/share";
import { openFriendLink } from "./friend";
import { Header } from "./header";
import { PlayScreen } from "./play-screen";
import { gameToResume, type Listed, prune, randomId, readSaved, sessionOf, TabSave } from "./saves";
import { Screens } from "./screens";
import { describeMatch, KeptMatch } from "./session";
import type { Settings } from "./settings";
import { knock } from "./sound";

export class Site implements PlayHost {
  session!: KeptMatch;
  readonly screens: Screens;
  private readonly playArea = document.getElementById("play") as HTMLElement;
  private readonly header = new Header(this);
  private readonly playScreen = new PlayScreen(this, this.playArea);
  private stopListening = () => {};

  constructor(
    private readonly board: Controller,
    readonly settings: Settings,
    readonly features: Feature[],
  ) {
    this.screens = new Screens(this, features, () => this.screenChanged());
    const last = gameToResume();
    const opponent = { kind: "computer", you: "first", level: DEFAULT_LEVEL } as const;
    if (last) this.show(new KeptMatch(sessionOf(last.saved), last.place));
    else this.begin(new Session(new Game(), { opponent }));

    settings.onChange = () => {
      this.render();
      this.screens.update();
    };
    addEventListener("storage", ({ key }) => this.storageChanged(key));
    addEventListener("hashchange", () => this.openLink());
    this.playArea.classList.remove("loading");
    this.openLink();
    for (const feature of features) feature.start?.(this);
  }

  get lang() {
    return this.settings.lang;
  }

  get match() {
    return this.session.match;
  }

  get view() {
    return this.board.view;
  }

  get screen() {
    return this.screens.current;
  }

  viewOptions(board?: GameOptions) {
    return this.settings.viewOptions(board);
  }

  /** Puts a new game on the board. The one that was there stays saved. */
  begin(session: Session) {
    const id = session.view().sharedId ?? randomId();
    const kept = new KeptMatch(session, new TabSave(id));
    kept.save();
    prune(id);
    this.show(kept);
  }

  resume(saved: Listed) {
    const kept = new KeptMatch(sessionOf(saved), new TabSave(saved.id));
    kept.save();
    this.show(kept);
  }

  newGame() {
    this.match.pause();
    openNewGame(this).addEventListener("close", () => this.screen || this.match.resume());
  }

  playAgain(level?: number) {
    const { game, view } = this.match;
    if (level === undefined) this.nextGame();
    else {
      const opponent = { kind: "computer", you: view.you ?? "first", level } as const;
      this.begin(new Session(new Game(game.options()), { opponent, clock: view.clock?.control }));
    }
    this.close();
  }

  playFrom(save: string, options: { level?: number; you?: Seat } = {}) {
    const game = Game.load(save);
    const level = options.level ?? this.match.view.level ?? DEFAULT_LEVEL;
    const you = options.you ?? game.details().seat;
    this.begin(new Session(game, { opponent: { kind: "computer", you, level } }));
    this.close();
  }

  hint() {
    this.match.act("hint");
    for (const feature of this.features) feature.hint?.(this);
  }

  open(screen: ScreenName, input?: ScreenInput) {
    closeDialogs();
    return this.screens.open(screen, input);
  }

  openWithGame(screen: ScreenName) {
    this.open(screen, describeMatch(this.match, this.view.options));
  }

  remember(input: ScreenInput) {
    this.screens.remember(input);
  }

  close() {
    this.screens.close();
  }

  share(save: string, goal?: PuzzleGoal) {
    openShare(this, save, goal);
  }

  notify(text: string, action?: NoticeAction) {
    showNotice(this.lang, text, action);
  }

  /** A notice that stays. */
  warn(text: string) {
    showNotice(this.lang, text, undefined, true);
  }

  stoneSound() {
    if (this.settings.values.sound) knock();
  }

  gameEnded() {
    const game = describeMatch(this.match, this.view.options);
    for (const feature of this.features) feature.onGameEnd?.(this, game);
  }

  /** The next game of the series, or a fresh start of one that is unfinished. */
  private nextGame() {
    const { session, game, view } = this.match;
    const command = (["play-again", "rematch"] as const).find((each) => this.match.can(each));
    const next = Session.load(session.save());
    if (!command || !next || !view.actor) {
      return this.begin(new Session(new Game(game.options()), session.terms()));
    }
    next.apply(view.actor, command, Date.now());
    // The friend may have begun this round already.
    const begun = readSaved(next.view().sharedId ?? "");
    if (begun) this.resume(begun);
    else this.begin(next);
  }

  private show(session: KeptMatch) {
    this.stopListening();
    this.session = session;
    session.place.claim();
    this.stopListening = session.match.listen((event) => this.follow(event));
    this.view.configure(this.viewOptions(session.match.game.options()));
    this.board.host(session.match, () => this.playAgain());
    if (this.screen) session.match.pause();
    this.render();
    for (const feature of this.features) feature.onMatch?.(this, { type: "start" });
  }

  private follow(event: MatchEvent) {
    this.playScreen.render();
    if (event.type === "move" && event.point) this.stoneSound();
    if (event.type === "end") this.gameEnded();
    for (const feature of this.features) feature.onMatch?.(this, event);
  }

  private render() {
    const root = document.documentElement;
    root.lang = this.lang;
    root.dataset.scheme = this.settings.values.scheme;
    this.view.configure(this.viewOptions(this.match.game.options()));
    this.header.render();
    this.playScreen.render();
  }

  private screenChanged() {
    clearPassingNotices();
    this.playArea.hidden = Boolean(this.screen);
    this.header.render();
    if (this.screen) this.match.pause();
    else this.match.resume();
  }

  private storageChanged(key: string | null) {
    const { place } = this.session;
    if (key === "wuziqi:settings") this.settings.reload();
    if (!this.match.view.sharedId || !place.changedElsewhere) return;
    // The friend's answer was opened in another tab.
    const saved = readSaved(place.id);
    if (saved) this.show(new KeptMatch(sessionOf(saved), new TabSave(saved.id)));
  }

  /** Opens the link in the address, if there is one, and then clears it so that a reload resumes. */
  private openLink() {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    history.replaceState(null, "", location.pathname + location.search);
    closeDialogs();
    this.screens.close(false);
    let game: Game;
    try {
      game = Game.fromLink(fragment);
    } catch (error) {
      return this.warn(explain(this.lang, error));
    }
    const purpose = game.takePurpose();
    if (purpose && this.features.some((feature) => feature.openLink?.(this, game, purpose))) return;

    const before = this.session;
    const interrupts = before.match.view.unfinished;
    if (purpose?.kind === "friend") openFriendLink(this, fragment, purpose);
    else this.begin(new Session(game, { opponent: { kind: "human" } }));
    if (!interrupts || before.place.id === this.session.place.id) return;
    const run = () => this.show(before);
    const back = { label: t(this.lang, "backToMine"), run };
    // For a game that could not be saved, this is the only way back.
    showNotice(this.lang, t(this.lang, "linkOpened"), back, !before.saved);
  }
}
