// The host that screens and features are handed. It joins the parts of the site to one another.
import type { HostedController } from "../element/hosted";
import { DEFAULT_LEVEL } from "../play/computer";
import type { Feature } from "../play/host";
import type { Match, MatchEvent, Referee } from "../play/match";
import { resultText } from "../play/status";
import { explain } from "../ui/errors";
import type { Params, ScreenInput, ScreenName, ShareRequest } from "../ui/host";
import { clearPassingNotices, type NoticeAction, placeNotices, showNotice } from "../ui/notices";
import { closeDialogs } from "../ui/open-dialogs";
import { Game, type GameOptions, type PuzzleGoal, type Seat } from "../wasm/play";
import { describeMatch } from "./describe";
import { Header } from "./header";
import { Keeping } from "./keeping";
import { Links } from "./links";
import { later } from "./load-later";
import { againstComputer, atLevel, beginNextGame, firstGame } from "./next-game";
import { PlayScreen } from "./play-screen";
import { Router, type Visit } from "./router";
import { Screens } from "./screens";
import type { Settings } from "./settings";
import type { Shell } from "./shell";
import { knock, vibrateFor } from "./sound";

export class Site implements Shell {
  readonly keeping = new Keeping(this);
  readonly screens: Screens;
  readonly router: Router;
  private readonly playArea = document.getElementById("play") as HTMLElement;
  private readonly header = new Header(this);
  private readonly playScreen = new PlayScreen(this, this.playArea);
  private readonly links = new Links(this);
  private stopListening = () => {};
  /** Where Study was left, to which the bar leads back. */
  private leftStudy?: Visit;

  constructor(
    private readonly board: HostedController,
    readonly settings: Settings,
    readonly features: Feature[],
  ) {
    this.screens = new Screens(this, features);
    this.router = new Router(this.screens.names, {
      show: (visit) => this.showScreen(visit),
      openLink: (fragment) => this.links.open(fragment),
    });
    this.keeping.start(() => firstGame(this.lang));

    settings.onChange = () => {
      this.render();
      this.screens.update();
      for (const feature of features) feature.onSettings?.(this);
    };
    addEventListener("storage", ({ key }) => settings.storageChanged(key));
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
    if (level === undefined) beginNextGame(this);
    else this.begin(atLevel(this.match, level));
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
    this.begin(againstComputer(game, level, you ?? game.details().seat));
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

  markTitle(text?: string) {
    if (text === this.header.mark) return;
    this.header.mark = text;
    this.header.render();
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
    if (this.features.some((feature) => feature.shareMatch?.(this))) return;
    const { match, view } = this;
    const result = resultText(match, view.options) || undefined;
    const link = match.session.link() ?? match.game.link();
    this.openShare({ ...describeMatch(match, view.options), link, result });
  }

  notify(text: string, action?: NoticeAction) {
    return showNotice(this.lang, text, action);
  }

  warn(text: string, action?: NoticeAction) {
    return showNotice(this.lang, text, action, true);
  }

  warnOfLink(text: string, action?: NoticeAction) {
    this.links.warn(text, action);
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
    for (const feature of this.features) feature.share?.(this, request);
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

  show(match: Match) {
    this.stopListening();
    this.links.dropNotices();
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
    if (this.settings.values.vibration) vibrateFor(event, this.match.view);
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
}
