// The site: one board element, the match on it, and the screens and dialogs round it.
import type { Controller } from "../element/controller";
import { desk } from "../library/desk";
import { siteText as t } from "../locales/text";
import { DEFAULT_LEVEL } from "../play/computer";
import type { Feature } from "../play/host";
import type { Match, MatchEvent, Referee } from "../play/match";
import { resultText } from "../play/status";
import { explain } from "../ui/errors";
import type { Params, ScreenInput, ScreenName, ShareRequest } from "../ui/host";
import { clearPassingNotices, type NoticeAction, placeNotices, showNotice } from "../ui/notices";
import { closeDialogs } from "../ui/open-dialogs";
import { Game, type GameOptions, type PuzzleGoal, type Seat, Session } from "../wasm/slim";
import { describeMatch } from "./describe";
import { Header } from "./header";
import { Keeping } from "./keeping";
import { later } from "./load-later";
import { PlayScreen } from "./play-screen";
import { Router, type Visit } from "./router";
import { Screens } from "./screens";
import type { Settings } from "./settings";
import type { Shell } from "./shell";
import { knock } from "./sound";

export class Site implements Shell {
  readonly keeping = new Keeping(this);
  readonly screens: Screens;
  readonly router: Router;
  private readonly playArea = document.getElementById("play") as HTMLElement;
  private readonly header = new Header(this);
  private readonly playScreen = new PlayScreen(this, this.playArea);
  private stopListening = () => {};
  /** Each removes a notice that holds only until another link or game is opened. */
  private linkNotices: (() => void)[] = [];
  /** Where Study was left, to which the bar leads back. */
  private leftStudy?: Visit;

  constructor(
    private readonly board: Controller,
    readonly settings: Settings,
    readonly features: Feature[],
  ) {
    this.screens = new Screens(this, features);
    this.router = new Router(this.screens.names, {
      show: (visit) => this.showScreen(visit),
      openLink: (fragment) => this.openLink(fragment),
    });
    const opponent = { kind: "computer", you: "first", level: DEFAULT_LEVEL } as const;
    this.keeping.start(() => new Session(new Game(), { opponent }));

    settings.onChange = () => {
      this.render();
      this.screens.update();
    };
    addEventListener("storage", ({ key }) => this.storageChanged(key));
    addEventListener("resize", placeNotices);
    addEventListener("scroll", placeNotices, true);
  }

  /** Shows what the address names. */
  async start() {
    const shown = this.router.start();
    this.playArea.classList.remove("loading");
    for (const feature of this.features) feature.start?.(this);
    await shown;
  }

  get lang() {
    return this.settings.lang;
  }

  get match() {
    return this.keeping.match;
  }

  get view() {
    return this.board.view;
  }

  get screen() {
    return this.router.visit.screen;
  }

  viewOptions(board?: GameOptions) {
    return this.settings.viewOptions(board);
  }

  /** Puts a new game on the board. The one that was there stays saved. */
  begin(session: Referee) {
    this.keeping.begin(session);
  }

  resume(id: string) {
    return this.keeping.resume(id);
  }

  gameId() {
    return this.keeping.gameId();
  }

  refresh() {
    this.playScreen.render();
  }

  newGame() {
    later(this, ({ openNewGame }) => {
      this.match.pause();
      openNewGame(this).addEventListener("close", () => this.screen || this.match.resume());
    });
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

  playFrom(save: string, { level, you }: { level?: number; you?: Seat } = {}) {
    if (level === undefined) {
      const usual = this.match.view.level ?? DEFAULT_LEVEL;
      const start = (level: number) => this.playFrom(save, { level, you });
      later(this, ({ openPlayFrom }) => openPlayFrom(this.lang, usual, start));
      return;
    }
    const game = Game.load(save);
    const opponent = { kind: "computer", you: you ?? game.details().seat, level } as const;
    this.begin(new Session(game, { opponent }));
    this.go(undefined, {}, { nested: true });
  }

  hint() {
    this.match.act("hint");
    for (const feature of this.features) feature.hint?.(this);
  }

  open(screen: ScreenName, input: ScreenInput = {}, { replace = false } = {}) {
    return this.go(screen, input, { replace, nested: true });
  }

  /** The bar leads to a section's own page, but back to where Study was left. */
  openSection(screen?: ScreenName) {
    const left = screen === "study" && this.screen !== screen ? this.leftStudy : undefined;
    const isThere = screen === this.screen && !Object.keys(this.router.visit.params).length;
    if (!isThere) this.go(screen, { ...left?.input, params: left?.params }, {});
  }

  openWithGame(screen: ScreenName) {
    const game = this.gameId();
    const params = game ? { game } : undefined;
    this.open(screen, { ...describeMatch(this.match, this.view.options), params });
  }

  remember(input: ScreenInput) {
    this.amend({ input });
  }

  setParams(params: Params) {
    this.amend({ params });
  }

  setTitle(title: string) {
    this.header.title = title;
    this.header.render();
  }

  back() {
    this.router.back();
  }

  close() {
    if (this.screen) this.go(undefined, {}, {});
    else closeDialogs();
  }

  share(save: string, goal?: PuzzleGoal) {
    this.openShare({ save, goal });
  }

  shareMatch() {
    const { match, view } = this;
    const result = resultText(match, view.options) || undefined;
    this.openShare({ ...describeMatch(match, view.options), link: match.session.link(), result });
  }

  notify(text: string, action?: NoticeAction) {
    return showNotice(this.lang, text, action);
  }

  warn(text: string, action?: NoticeAction) {
    return showNotice(this.lang, text, action, true);
  }

  warnOfLink(text: string, action?: NoticeAction) {
    this.linkNotices.push(this.warn(text, action));
  }

  complain(error: unknown) {
    this.notify(explain(this.lang, error));
  }

  stoneSound() {
    if (this.settings.values.sound) knock();
  }

  gameEnded() {
    const game = describeMatch(this.match, this.view.options);
    for (const feature of this.features) feature.onGameEnd?.(this, game);
  }

  private openShare(request: ShareRequest) {
    const sharer = this.features.find((feature) => feature.share);
    if (sharer) sharer.share?.(this, request);
    else later(this, ({ openShare }) => openShare(this, request.save, request.goal));
  }

  private go(screen: Visit["screen"], input: ScreenInput, how: Parameters<Router["go"]>[2]) {
    return this.router.go({ screen, params: input.params ?? {} }, input, how);
  }

  /** A screen that is being left may still report its place, which Play has no use for. */
  private amend(changes: Partial<Visit>) {
    if (!this.screen) return;
    this.router.amend(changes);
    if (this.screen === "study") this.leftStudy = this.router.visit;
    this.header.render();
  }

  private dropLinkNotices() {
    for (const remove of this.linkNotices.splice(0)) remove();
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
    if (!this.resume(next.view().sharedId ?? "")) this.begin(next);
  }

  show(match: Match) {
    this.stopListening();
    this.dropLinkNotices();
    // The way back to an analysis belongs to the game that was played from it.
    if (!this.screen && this.router.visit.from) this.router.amend({ from: undefined });
    this.stopListening = match.listen((event) => this.follow(event));
    this.view.configure(this.viewOptions(match.game.options()));
    this.board.host(match, () => this.playAgain());
    if (this.screen) match.pause();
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

  private showScreen(visit: Visit): Promise<void> {
    if (visit.screen === "study") this.leftStudy = visit;
    clearPassingNotices();
    this.playArea.hidden = Boolean(visit.screen);
    this.header.title = undefined;
    this.header.render();
    if (visit.screen) this.match.pause();
    else this.match.resume();
    return this.screens.show(visit);
  }

  private storageChanged(key: string | null) {
    if (key === "wuziqi:settings") this.settings.reload();
  }

  private async openLink(fragment: string) {
    this.dropLinkNotices();
    if (this.features.some((feature) => feature.openFragment?.(this, fragment))) return;
    let game: Game;
    try {
      game = Game.fromLink(fragment);
    } catch (error) {
      return this.warnOfLink(explain(this.lang, error));
    }
    const purpose = game.takePurpose();
    if (purpose && this.features.some((feature) => feature.openLink?.(this, game, purpose))) return;

    const before = this.keeping.bookmark();
    if (purpose?.kind === "friend") {
      await later(this, ({ openFriendLink }) => openFriendLink(this, fragment, purpose));
    } else {
      this.begin(new Session(game, { opponent: { kind: "human" } }));
    }
    if (!before.inProgress || before.id === this.keeping.id) return;
    const back = { label: t(this.lang, "backToMine"), run: before.goBack };
    // For a game that could not be saved, this is the only way back.
    const stays = desk.unsaved.has(before.id);
    this.linkNotices.push(showNotice(this.lang, t(this.lang, "linkOpened"), back, stays));
  }
}
