// All that the element does. It is a class of its own so that none of it becomes public.

import { weightsAreMissing } from "../engine/client";
import { adoptStyles, h, setText } from "../lib/dom";
import { codedError } from "../lib/errors";
import type { Lang } from "../lib/i18n";
import type { Part } from "../locales/parts";
import { hasMessages, loadMessages, playText, embedText as t } from "../locales/text";
import { changesSession, Match } from "../play/match";
import { type Action, ButtonRow } from "../ui/buttons";
import { explainNoWasm } from "../ui/errors";
import { BoardView } from "../view/board-view";
import { Game, loadSlim, type Seat, Session, type Terms } from "../wasm/slim";
import {
  AttributeError,
  fetchGame,
  GAME_ATTRIBUTES,
  langOf,
  readGame,
  readSettings,
  type Settings,
  usualLook,
} from "./attributes";
import { diagramMode } from "./diagram-mode";
import css from "./element.css";
import { loadPuzzleMode } from "./load-puzzle-mode";
import type { Mode, Stage } from "./mode";
import { PlayMode } from "./play-mode";
import { ReplayMode } from "./replay-mode";
import { embedStore } from "./saving";

let wasmLoaded = false;

export class Controller implements Stage {
  readonly view = new BoardView();
  private readonly status = h("p", { role: "status" });
  private readonly buttons = new ButtonRow();
  private readonly note = h("p", { class: "note" });
  private readonly bar = h("div", { class: "bar" }, this.status, this.buttons.element, this.note);
  private readonly spoken = h("p", { class: "spoken", "aria-live": "polite" });
  private readonly problem = h("p", { class: "problem", role: "alert" });
  private readonly frame = h("div", { class: "frame" });

  private mode?: Mode;
  /** The attributes from which the mode was made. */
  private source?: string;
  /** What was wrong with the record at `src`. */
  private warning?: (lang: Lang) => string;
  private usualLook: "wood" | "paper" | "book" = "wood";
  private setUp: Promise<void> = Promise.resolve();
  private stale = true;
  private attempt = 0;
  private unsaved = false;
  /** The site supplies the match and the view's options, and shows its own status and buttons. */
  private hosted = false;

  constructor(private readonly element: HTMLElement) {
    const shadow = element.attachShadow({ mode: "open" });
    adoptStyles(css, shadow);
    this.frame.append(this.view.element, this.bar, this.problem, this.spoken);
    shadow.append(this.frame);
    this.frame.addEventListener("keydown", (event) => {
      const plain = !(event.altKey || event.ctrlKey || event.metaKey);
      if (plain && this.mode?.key?.(event.key)) event.preventDefault();
    });
    this.view.onPick = (point) => (this.mode?.pick ?? this.mode?.play)?.call(this.mode, point);
  }

  get ready(): Promise<void> {
    this.refresh();
    const { setUp } = this;
    // Attributes may change while it loads, and then the later set-up is the one that counts.
    const latest = setUp.then(() => (this.stale || this.setUp !== setUp ? this.ready : undefined));
    latest.catch(() => {});
    return latest;
  }

  /** The mode for the attributes as they are now, unless it is still loading or has failed. */
  current(): Mode | undefined {
    this.refresh();
    return this.mode;
  }

  /** Waits for the script to finish, since it may be about to change another attribute. */
  attributesChanged() {
    this.stale = true;
    queueMicrotask(() => this.element.isConnected && this.refresh());
  }

  /** Makes the next refresh start afresh, even from the same attributes. */
  forgetGame() {
    this.source = undefined;
  }

  connected() {
    this.view.wake();
    this.mode?.resume?.();
    this.attributesChanged();
  }

  /** Moving an element disconnects it too, so look again when the script has finished. */
  disconnected() {
    queueMicrotask(() => {
      if (this.element.isConnected) return;
      this.mode?.pause?.();
      this.view.dispose();
    });
  }

  /** Hands the element over to the site. `ready` waits for `start`. */
  hostUntil(start: Promise<void>) {
    this.hosted = true;
    this.setUp = start;
    this.frame.classList.add("hosted");
    this.bar.remove();
  }

  host(match: Match, reset: () => void) {
    this.enter((stage) => new PlayMode(stage, match, reset));
  }

  present(status: string, actions: (Action | false | undefined)[]) {
    const { lang } = this.view.options;
    setText(this.status, status);
    this.buttons.show(actions);
    const notes = [
      this.warning?.(lang),
      this.unsaved && t(lang, "notSaved"),
      weightsAreMissing() && this.element.hasAttribute("opponent") && playText(lang, "noWeights"),
    ];
    setText(this.note, notes.filter(Boolean).join(" "));
    this.bar.hidden = !status && !this.note.textContent;
  }

  announce(text: string) {
    setText(this.spoken, text);
  }

  emit(type: string, detail: object) {
    // An `error` that bubbled would reach the page's `window.onerror`.
    const bubbles = type !== "error";
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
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
    if (!this.stale) return;
    this.stale = false;
    if (this.hosted) return;
    const attempt = ++this.attempt;
    const isCurrent = () => attempt === this.attempt;
    this.setUp = this.apply(isCurrent).catch((error) => {
      if (!isCurrent()) return;
      const lang = langOf(this.element);
      const ours = error instanceof AttributeError ? error : undefined;
      const code = ours?.code ?? "no-wasm";
      const message = ours?.describe(this.element, lang) ?? explainNoWasm(lang, error);
      this.fail(code, message, ours?.attribute);
      throw codedError(code, message);
    });
    this.setUp.catch(() => {});
  }

  /** Once the module is loaded this waits only for `src` and puzzles, so changes show at once. */
  private async apply(isCurrent: () => boolean) {
    const { element } = this;
    const lang = langOf(element);
    const needsMore =
      element.hasAttribute("src") || /puzzle/i.test(element.getAttribute("mode") ?? "");
    const parts: Part[] = needsMore ? ["board", "more"] : ["board"];
    const module = wasmLoaded ? undefined : loadSlim();
    module?.catch(() => {});
    if (!hasMessages(lang, ...parts)) await loadMessages(lang, ...parts);
    if (module) await module;
    wasmLoaded = true;
    if (!isCurrent()) return;
    const settings = readSettings(element);
    const source = JSON.stringify(GAME_ATTRIBUTES.map((name) => element.getAttribute(name)));
    if (source === this.source) return this.adjust(settings);

    this.leave();
    this.source = undefined;
    const src = element.getAttribute("src");
    const isRecord = settings.mode === "replay" || settings.mode === "diagram";
    const { game, warning } = src
      ? await fetchGame(element, src)
      : { game: readGame(element, isRecord), warning: undefined };
    const puzzleMode = settings.mode === "puzzle" ? await loadPuzzleMode() : undefined;
    if (!isCurrent()) return game.free();

    this.source = source;
    this.warning = warning;
    this.unsaved = false;
    this.usualLook = usualLook(game.options());
    this.dress(settings);
    if (puzzleMode) this.enter((stage) => puzzleMode(stage, game));
    else if (settings.mode === "diagram") this.enter((stage) => diagramMode(stage, game));
    else if (settings.mode === "replay") this.enter((stage) => new ReplayMode(stage, game));
    else this.startPlay(game, settings, true);
  }

  private dress({ mode, look, scheme }: Settings) {
    const lang = langOf(this.element);
    const still = mode === "diagram";
    this.frame.lang = lang;
    this.frame.className = `frame ${scheme}`;
    setText(this.problem, "");
    this.view.configure({ lang, look: look ?? this.usualLook, scheme, still, moveNumbers: still });
  }

  /** Applies the attributes that leave the game as it is. */
  private adjust(settings: Settings) {
    this.dress(settings);
    if (this.mode instanceof PlayMode) {
      const { match } = this.mode;
      const terms = termsFor(settings, match.view.you ?? match.game.details().seat);
      const next = new Session(match.game, terms);
      if (next.view().level !== match.view.level) match.replace(next);
    }
    this.mode?.render();
  }

  private startPlay(game: Game, settings: Settings, resumeSaved: boolean) {
    const start = game.save();
    const terms = termsFor(settings, game.details().seat);
    const name = this.element.getAttribute("save");
    const saved = name === null ? undefined : embedStore(this.element, start);
    const match = new Match(new Session((resumeSaved && saved?.read()) || game, terms));
    const keep = () => {
      this.unsaved = saved ? !saved.write(match.game) : false;
    };
    keep();
    match.listen((event) => changesSession(event) && keep());
    const reset = () => this.startPlay(Game.load(start), readSettings(this.element), false);
    this.enter((stage) => new PlayMode(stage, match, reset));
  }

  private enter(make: (stage: Stage) => Mode) {
    this.leave();
    const mode = make(this);
    this.mode = mode;
    mode.render();
    if (this.element.isConnected) mode.resume?.();
  }

  private leave() {
    const { mode } = this;
    this.mode = undefined;
    this.view.onPoint = () => {};
    this.view.aim(undefined);
    mode?.pause?.();
    mode?.dispose?.();
  }
}

/** The reader takes the side that is to move when the board appears. */
function termsFor({ opponent, level }: Settings, you: Seat): Terms {
  return {
    opponent: opponent === "computer" ? { kind: "computer", you, level } : { kind: "human" },
  };
}
