// A board on an author's page: it makes its mode from its attributes, and says what is wrong with them.
import { adoptStyles, h, setText } from "../lib/dom";
import { codedError, messageOf } from "../lib/errors";
import type { Lang } from "../lib/i18n";
import { once } from "../lib/once";
import { hasMessages, loadMessages } from "../locales/text";
import type { MaybeAction } from "../ui/buttons";
import { explainNoWasm } from "../ui/errors";
import type { Scene, ViewOptions } from "../view/scene";
import { usualLook } from "../view/scene";
import { GAME_ATTRIBUTES, POSITION_ATTRIBUTES } from "./attribute-names";
import {
  AttributeError,
  langOf,
  readSettings,
  recordInside,
  type Settings,
  text,
} from "./attributes";
import { Bar } from "./bar";
import { Controller } from "./controller";
import css from "./embedded.css";
import figureCss from "./figure.css";
import { guessShape } from "./guess-shape";
import type { Commentary, EmbedStage, Mode, Progress } from "./mode";
import { drawWhenNear } from "./nearby";

/** Code that is fetched with its WebAssembly when a board first needs it, and is then at hand. */
function onDemand<Code extends { load(): Promise<void> }>(fetchCode: () => Promise<Code>) {
  const part = {
    code: undefined as Code | undefined,
    load: once(async (): Promise<Code> => {
      const code = await fetchCode();
      await code.load();
      part.code = code;
      return code;
    }),
  };
  return part;
}

const lessons = onDemand(() => import("./lessons"));
const matches = onDemand(() => import("./own-match"));
const puzzles = onDemand(() => import("./puzzle-set"));

function hasRecord(element: Element): boolean {
  return Boolean(text(element, "src") || recordInside(element));
}

/** Whether the site's own small module can read all that a `play` board is given. */
function isPlain(element: Element): boolean {
  const has = (name: string) => text(element, name);
  const isMidOpening = has("opening") && has("moves");
  return !hasRecord(element) && !isMidOpening && ![...POSITION_ATTRIBUTES, "game"].some(has);
}

export class EmbeddedController extends Controller implements EmbedStage {
  numbers: number | undefined;
  remark = "";
  private readonly bar = new Bar();
  private readonly problem = h("p", { class: "problem", role: "alert" });
  /** The parser may reach the record inside after the element, and a framework may change it. */
  private readonly mutations = new MutationObserver(() => this.attributesChanged());
  private stopDrawing?: () => void;

  /** The attributes and the record from which the mode was made. */
  private source?: string;
  /** What was wrong with the record at `src`. */
  private warning?: (lang: Lang) => string;
  private usualLook: ViewOptions["look"] = "wood";
  private setUp: Promise<void> = Promise.resolve();
  private stale = true;
  private attempt = 0;

  constructor(element: HTMLElement) {
    super(element);
    this.spoken.before(this.bar.element, this.problem);
    this.mutations.observe(element, { childList: true, characterData: true, subtree: true });
  }

  get ready(): Promise<void> {
    this.refresh();
    const { setUp } = this;
    // Attributes may change while it loads, and then the later set-up is the one that counts.
    const latest = setUp.then(() => (this.stale || this.setUp !== setUp ? this.ready : undefined));
    latest.catch(() => {});
    return latest;
  }

  override current(): Mode | undefined {
    this.refresh();
    return this.mode;
  }

  /** Waits for the script to finish, since it may be about to change another attribute. */
  override attributesChanged() {
    this.stale = true;
    queueMicrotask(() => this.element.isConnected && this.refresh());
  }

  override forgetGame() {
    this.source = undefined;
  }

  override connected() {
    super.connected();
    adoptStyles(css, this.shadow);
    adoptStyles(figureCss, this.view.element.shadowRoot as ShadowRoot);
    this.stopDrawing?.();
    this.stopDrawing = drawWhenNear(this.view);
    this.attributesChanged();
  }

  protected override removed() {
    this.stopDrawing?.();
    this.stopDrawing = undefined;
    super.removed();
  }

  override show(scene: Scene) {
    const { numbers } = this;
    const blank = { shapes: [], labels: [], arrows: [], crop: null, numbering: null };
    const markup = { ...(scene.markup ?? blank) };
    if (numbers !== undefined) markup.numbering = numbers ? { from: numbers, first: 1 } : null;
    super.show({ ...scene, markup });
  }

  override present(status: string, actions: MaybeAction[]) {
    const notes = [this.warning?.(this.view.options.lang), this.remark];
    this.bar.show(status, actions, notes.filter(Boolean).join(" "));
  }

  comment(commentary: Commentary) {
    this.bar.showCommentary(commentary);
  }

  showProgress(progress: Progress) {
    this.bar.showProgress(progress);
  }

  fail(code: string, message: string, attribute?: string) {
    this.leave();
    this.source = undefined;
    this.frame.classList.add("failed");
    this.frame.lang = langOf(this.element);
    setText(this.problem, message);
    this.emit("error", { code, message, attribute });
  }

  private refresh() {
    if (this.mutations.takeRecords().length > 0) this.stale = true;
    if (!this.stale) return;
    this.stale = false;
    const attempt = ++this.attempt;
    const isCurrent = () => attempt === this.attempt;
    this.setUp = this.apply(isCurrent).catch(async (error) => {
      const message = await this.describe(error);
      if (!isCurrent()) return;
      const ours = error instanceof AttributeError ? error : undefined;
      const code = ours?.code ?? "no-wasm";
      this.fail(code, message, ours?.attribute);
      throw codedError(code, message);
    });
    this.setUp.catch(() => {});
  }

  private async describe(error: unknown): Promise<string> {
    const lang = langOf(this.element);
    try {
      await loadMessages(lang, "board");
      if (!(error instanceof AttributeError)) return explainNoWasm(lang, error);
      await loadMessages(lang, "more");
      return error.describe(this.element, lang);
    } catch {
      // With no connection there are no words either.
      return messageOf(error);
    }
  }

  /** Once its code has loaded this waits only for a record, so changes show at once. */
  private async apply(isCurrent: () => boolean) {
    const { element } = this;
    const values = GAME_ATTRIBUTES.map((name) => element.getAttribute(name));
    const source = JSON.stringify([values, recordInside(element)]);
    if (source !== this.source) this.clear();
    const settings = readSettings(element);
    const loading = this.loadFor(settings);
    if (loading.length > 0) await Promise.all(loading);
    if (!isCurrent()) return;
    if (source === this.source) {
      this.dress(settings);
      this.mode?.adjust?.();
      return this.mode?.render();
    }

    const { mode } = settings;
    const isPlainPlay = mode === "play" && isPlain(element);
    const lesson = isPlainPlay ? undefined : lessons.code;
    const reading = hasRecord(element)
      ? await lesson?.readRecord(element, mode)
      : lesson?.readAttributes(element, mode);
    if (reading?.warning) await loadMessages(langOf(element), "more");
    if (!isCurrent()) return;
    const posed = reading?.games[0].game;
    const game = posed ?? matches.code?.readPlainGame(element);
    if (!game) return;

    this.source = source;
    this.warning = reading?.warning;
    this.usualLook = usualLook(game.options());
    this.dress(settings);
    this.bar.prepare(mode);
    if (mode === "play") {
      const start = { save: game.save(), markup: posed?.lesson().markup };
      matches.code?.startMatch(element, this, start, (make) => this.enter(make));
    } else if (lesson && reading && posed) {
      const puzzle = mode === "puzzle" ? puzzles.code : undefined;
      if (puzzle) this.enter(() => new puzzle.PuzzleSet(element, this, reading.games));
      else if (mode === "replay") this.enter(() => new lesson.ReplayMode(this, posed));
      else this.enter(() => lesson.diagramMode(this, posed));
    }
  }

  /** Starts to fetch what these settings need and is not yet at hand. */
  private loadFor({ mode }: Settings): Promise<unknown>[] {
    const lang = langOf(this.element);
    const needsMore = mode === "puzzle" || Boolean(this.warning);
    const words = needsMore ? (["board", "more"] as const) : (["board"] as const);
    const parts = [
      mode === "play" && matches,
      mode === "puzzle" && puzzles,
      (mode !== "play" || !isPlain(this.element)) && lessons,
    ];
    const code = parts.flatMap((part) => (part && !part.code ? [part.load()] : []));
    return hasMessages(lang, ...words) ? code : [...code, loadMessages(lang, ...words)];
  }

  /** Drops the game, and holds the room that the next one will take. */
  private clear() {
    this.leave();
    this.source = undefined;
    this.warning = undefined;
    this.remark = "";
    const { mode, ratio, ...parts } = guessShape(this.element);
    this.view.element.style.setProperty("--ratio", `${ratio}`);
    this.bar.prepare(mode, parts);
    this.frame.classList.add("loading");
  }

  private dress({ mode, look, scheme, numbers, coordinates }: Settings) {
    const lang = langOf(this.element);
    const still = mode === "diagram";
    this.numbers = numbers;
    this.frame.lang = lang;
    this.frame.className = `frame ${scheme}`;
    setText(this.problem, "");
    const moveNumbers = still && numbers !== 0;
    const options = { lang, scheme, still, coordinates, moveNumbers };
    this.view.configure({ ...options, look: look ?? this.usualLook });
  }
}
