// The site: one board element, the match on it, and the screens and dialogs round it.
import type { Controller } from "../element/controller";
import { siteText as t } from "../locales/text";
import { DEFAULT_LEVEL } from "../play/computer";
import type { Feature, PlayHost } from "../play/host";
import type { MatchEvent, Opponent } from "../play/match";
import { closeDialogs } from "../ui/dialog";
import { explain } from "../ui/errors";
import type { ScreenInput, ScreenName } from "../ui/host";
import { clearPassingNotices, type NoticeAction, showNotice } from "../ui/notices";
import { Game, type GameOptions, type Seat } from "../wasm/slim";
import { openNewGame } from "./dialogs/new-game";
import { openShare } from "./dialogs/share";
import { openFriendLink } from "./friend";
import { Header } from "./header";
import { PlayScreen } from "./play-screen";
import {
  gameToResume,
  isUnfinished,
  type Listed,
  NO_SCORE,
  prune,
  randomId,
  readSaved,
  type Score,
  TabSave,
} from "./saves";
import { Screens } from "./screens";
import { Session } from "./session";
import type { Settings } from "./settings";
import { knock } from "./sound";

export class Site implements PlayHost {
  session!: Session;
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
    if (last)
      this.show(
        new Session(Game.load(last.saved.game), last.saved.opponent, last.saved.score, last.place),
      );
    else this.begin(new Game(), { kind: "computer", you: "first", level: DEFAULT_LEVEL });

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
  begin(
    game: Game,
    opponent: Opponent,
    { id = randomId(), score = NO_SCORE }: { id?: string; score?: Score } = {},
  ) {
    const session = new Session(game, opponent, score, new TabSave(id));
    session.save();
    prune(id);
    this.show(session);
  }

  resume({ id, game, opponent, score }: Listed) {
    const session = new Session(Game.load(game), opponent, score, new TabSave(id));
    session.save();
    this.show(session);
  }

  newGame() {
    this.match.pause();
    openNewGame(this).addEventListener("close", () => this.screen || this.match.resume());
  }

  playAgain(level?: number) {
    const { game, opponent } = this.match;
    const next =
      opponent.kind === "computer" ? { ...opponent, level: level ?? opponent.level } : opponent;
    const sameOpponent =
      opponent.kind !== "computer" || (level ?? opponent.level) === opponent.level;
    this.begin(new Game(game.options()), next, {
      score: sameOpponent ? this.session.score : NO_SCORE,
    });
    this.close();
  }

  playFrom(save: string, options: { level?: number; you?: Seat } = {}) {
    const { opponent } = this.match;
    const game = Game.load(save);
    const level = options.level ?? (opponent.kind === "computer" ? opponent.level : DEFAULT_LEVEL);
    this.begin(game, { kind: "computer", you: options.you ?? game.details().seat, level });
    this.close();
  }

  hint() {
    for (const feature of this.features) feature.hint?.(this);
  }

  open(screen: ScreenName, input?: ScreenInput) {
    closeDialogs();
    return this.screens.open(screen, input);
  }

  openWithGame(screen: ScreenName) {
    this.open(screen, this.session.describe(this.view.options));
  }

  remember(input: ScreenInput) {
    this.screens.remember(input);
  }

  close() {
    this.screens.close();
  }

  share(save: string, mode: "replay" | "puzzle" = "replay") {
    openShare(this, save, mode);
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
    const game = this.session.describe(this.view.options);
    for (const feature of this.features) feature.onGameEnd?.(this, game);
  }

  private show(session: Session) {
    this.stopListening();
    this.session = session;
    session.place.claim();
    this.stopListening = session.match.listen((event) => this.follow(event));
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
    if (this.match.opponent.kind !== "link" || !place.changedElsewhere) return;
    // The friend's answer was opened in another tab.
    const saved = readSaved(place.id);
    if (saved)
      this.show(
        new Session(Game.load(saved.game), saved.opponent, saved.score, new TabSave(saved.id)),
      );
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
    if (this.features.some((feature) => feature.openLink?.(this, game))) return;

    const before = this.session;
    const interrupts = isUnfinished(before.match.game);
    if (!openFriendLink(this, game)) this.begin(game, { kind: "human" });
    if (!interrupts || before.place.id === this.session.place.id) return;
    const run = () => this.show(before);
    const back = { label: t(this.lang, "backToMine"), run };
    // For a game that could not be saved, this is the only way back.
    showNotice(this.lang, t(this.lang, "linkOpened"), back, !before.saved);
  }
}
