// A board on an author's page: it makes its mode from its attributes, and says what is wrong with them.
import { effect, signal } from "@preact/signals";
import { adoptStyles } from "../lib/dom";
import { codedError } from "../lib/errors";
import { hasMessages, loadMessages } from "../locales/text";
import { classes, type MaybeAction } from "../ui/button";
import { type Point, type Scene, usualLook } from "../view/scene";
import { loadPlay } from "../wasm/play";
import { GAME_ATTRIBUTES } from "./attribute-names";
import {
  langOf,
  ratioOf,
  readSettings,
  recordInside,
  type Settings,
  schemeOf,
  text,
} from "./attributes";
import { Bar, type BarProps } from "./bar";
import { Controller } from "./controller";
import { diagramMode } from "./diagram-mode";
import css from "./embedded.css";
import figureCss from "./figure.css";
import { describeMistake } from "./mistakes";
import type { Commentary, EmbedStage, Mode, Progress } from "./mode";
import { drawWhenNear } from "./nearby";
import { OwnMatch } from "./own-match";
import { hasRecord, type Reading, readAttributes, readRecord } from "./read-games";
import { ReplayMode } from "./replay-mode";

/** What loads when a board first needs it. Once it has, a change of attributes shows at once. */
const loaded: {
  module?: true;
  puzzles?: typeof import("./puzzle-set");
  saving?: typeof import("./saving");
} = {};
const loaders = {
  module: () => loadPlay().then(() => true),
  puzzles: () => import("./puzzle-set"),
  async saving() {
    const [saving] = await Promise.all([import("./saving"), loadPlay()]);
    await saving.openStore();
    return saving;
  },
};

export class EmbeddedController extends Controller implements EmbedStage {
  remark = "";
  private readonly settings = signal<Settings | undefined>();
  private readonly bar = signal<BarProps>({ mode: "play" });
  private readonly problem = signal("");
  /** The parser may reach the record inside after the element, and a framework may change it. */
  private readonly mutations = new MutationObserver(() => this.attributesChanged());
  private stopDrawing?: () => void;

  /** The attributes and the record from which the mode was made, and what was read from them. */
  private source?: { text: string; reading: Reading };
  /** The position that the page last heard of. */
  private position?: string;
  private setUp: Promise<void> = Promise.resolve();
  private stale = true;
  private startsAgain = false;
  private attempt = 0;

  constructor(element: HTMLElement) {
    super(element);
    this.mutations.observe(element, { childList: true, characterData: true, subtree: true });
    effect(() => {
      const [settings, bar, problem] = [this.settings.value, this.bar.value, this.problem.value];
      const alert = problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      );
      const below = alert || <Bar {...bar} />;
      const name = classes(schemeOf(element), !settings && "loading");
      this.frame.value = { class: name, lang: langOf(element), below };
    });
  }

  get ready(): Promise<void> {
    this.refresh();
    const { setUp } = this;
    // Attributes may change while it loads, and then the later set-up is the one that counts.
    const latest = setUp.then(() => (this.stale || this.setUp !== setUp ? this.ready : undefined));
    latest.catch(() => {});
    return latest;
  }

  get numbers() {
    return this.settings.peek()?.numbers;
  }

  override current(): Mode | undefined {
    this.refresh();
    return this.problem.peek() ? undefined : this.mode;
  }

  /** Waits for the script to finish, since it may be about to change another attribute. */
  override attributesChanged() {
    this.stale = true;
    queueMicrotask(() => this.element.isConnected && this.refresh());
  }

  override forgetGame() {
    // A framework sets `moves` as it makes the board, which is no reason to drop a saved game.
    this.startsAgain = Boolean(this.mode);
    this.source = undefined;
  }

  override reportChange() {
    const game = this.mode?.game;
    if (!game) return;
    const [before, moves] = [this.position, game.movesAfterSetup()];
    this.position = `${moves} ${game.cells().join("")}`;
    if (before && before !== this.position) this.emit("change", { moves });
  }

  override connected() {
    super.connected();
    adoptStyles(css, this.shadow);
    adoptStyles(figureCss, this.view.element.shadowRoot as ShadowRoot);
    this.stopDrawing?.();
    this.stopDrawing = drawWhenNear(this.view);
    this.attributesChanged();
  }

  override show(scene: Scene) {
    const { numbers } = this;
    const blank = { shapes: [], labels: [], arrows: [], crop: null, numbering: null };
    const markup = { ...(scene.markup ?? blank) };
    if (numbers !== undefined) markup.numbering = numbers ? { from: numbers, first: 1 } : null;
    super.show({ ...scene, markup, turn: this.isReadersTurn() ? scene.turn : null });
    // The page hears of it after the move's own events, and outside the rendering.
    queueMicrotask(() => this.reportChange());
  }

  override present(status: string, actions: MaybeAction[]) {
    const notes = [this.source?.reading.warning?.(this.view.options.lang), this.remark];
    this.changeBar({ status, actions, note: notes.filter(Boolean).join(" ") });
  }

  comment(commentary: Commentary) {
    this.changeBar({ commentary });
  }

  showProgress(progress: Progress) {
    this.changeBar({ progress });
  }

  isReadersTurn(): boolean {
    const { mode } = this;
    const you = this.settings.peek()?.you;
    if (!you || you === "none") return !you;
    return mode?.isTurnOf?.(you) ?? mode?.game.status().turn === you;
  }

  fail(code: string, message: string, attribute?: string) {
    // The game outlasts a slip in the players or the look.
    if (!attribute || GAME_ATTRIBUTES.includes(attribute)) {
      this.leave();
      this.source = undefined;
    }
    this.problem.value = message;
    this.emit("error", { code, message, attribute });
  }

  protected override pick(point: Point) {
    if (this.isReadersTurn()) super.pick(point);
  }

  protected override removed() {
    this.stopDrawing?.();
    this.stopDrawing = undefined;
    super.removed();
  }

  private changeBar(changes: Partial<BarProps>) {
    this.bar.value = { ...this.bar.peek(), ...changes };
  }

  private refresh() {
    if (this.mutations.takeRecords().length > 0) this.stale = true;
    if (!this.stale) return;
    this.stale = false;
    const attempt = ++this.attempt;
    const isCurrent = () => attempt === this.attempt;
    this.setUp = this.apply(isCurrent).catch(async (error) => {
      const { element } = this;
      const { code, message, attribute } = await describeMistake(error, element, langOf(element));
      if (!isCurrent()) return;
      this.fail(code, message, attribute);
      throw codedError(code, message);
    });
    this.setUp.catch(() => {});
  }

  /** Once its code has loaded this waits only for a record, so changes show at once. */
  private async apply(isCurrent: () => boolean) {
    const { element } = this;
    const values = GAME_ATTRIBUTES.map((name) => element.getAttribute(name));
    const source = JSON.stringify([values, recordInside(element)]);
    if (source !== this.source?.text) this.clear();
    const settings = readSettings(element);
    const { mode, controls, scheme, coordinates, numbers } = settings;
    this.changeBar({ controls });
    const loading = this.loadFor(settings);
    if (loading.length > 0) await Promise.all(loading);
    if (!isCurrent()) return;

    const reading =
      this.source?.reading ??
      (hasRecord(element) ? await readRecord(element, mode) : readAttributes(element, mode));
    if (!isCurrent()) return;
    this.source = { text: source, reading };
    const still = mode === "diagram";
    const look = settings.look ?? usualLook(reading.games[0].game.options());
    const moveNumbers = still && numbers !== 0;
    this.view.configure({ lang: langOf(element), scheme, still, coordinates, moveNumbers, look });
    this.settings.value = settings;
    this.problem.value = "";
    if (this.mode) {
      this.mode.adjust?.();
      this.renderMode();
    } else {
      this.enter(() => this.makeMode(mode, reading));
    }
    this.reportChange();
  }

  private makeMode(mode: Settings["mode"], { games }: Reading): Mode {
    const { element } = this;
    const { puzzles, saving } = loaded;
    const [{ game }] = games;
    const { startsAgain } = this;
    this.startsAgain = false;
    if (mode === "puzzle" && puzzles) {
      const openResults = element.hasAttribute("save") ? saving?.savedResults : undefined;
      return new puzzles.PuzzleSet(element, this, games, openResults);
    }
    if (mode === "replay") return new ReplayMode(this, game);
    if (mode === "diagram") return diagramMode(this, game);
    const isSaved = element.hasAttribute("save");
    const saved = isSaved ? saving?.savedGame(element, game, startsAgain) : undefined;
    return new OwnMatch(element, this, game, saved);
  }

  /** Starts to fetch what these settings need and is not yet at hand. */
  private loadFor({ mode }: Settings): Promise<unknown>[] {
    const { element } = this;
    const lang = langOf(element);
    const needsMore = mode === "puzzle" || this.source?.reading.warning;
    const words = needsMore ? (["board", "more"] as const) : (["board"] as const);
    const needs = {
      module: true,
      puzzles: mode === "puzzle",
      saving: element.hasAttribute("save"),
    };
    const code = (Object.keys(loaders) as (keyof typeof loaders)[])
      .filter((part) => needs[part] && !loaded[part])
      .map(async (part) => Object.assign(loaded, { [part]: await loaders[part]() }));
    return hasMessages(lang, ...words) ? code : [...code, loadMessages(lang, ...words)];
  }

  /** Drops the game, and holds the room that the next one will take. */
  private clear() {
    this.leave();
    this.source = undefined;
    this.remark = "";
    this.settings.value = undefined;
    this.bar.value = { mode: text(this.element, "mode") ?? "play" };
    this.view.element.style.setProperty("--ratio", `${ratioOf(this.element)}`);
  }
}
