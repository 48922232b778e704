// What every <wuziqi-board> does, on the site or on another page. It is a class of its own so that
// none of it becomes public.
import { effect, signal } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { adoptStyles } from "../lib/dom";
import { classes, type MaybeAction } from "../ui/button";
import { BoardView } from "../view/board-view";
import type { Point, Scene } from "../view/scene";
import css from "./element.css";
import type { Mode, Stage } from "./mode";

export abstract class Controller implements Stage {
  readonly view: BoardView;
  /** What stands round the board. */
  protected readonly frame = signal<{ class?: string; lang?: string; below?: ComponentChild }>({});
  protected readonly shadow: ShadowRoot;
  protected mode?: Mode;
  private readonly spoken = signal("");
  private stopRendering?: () => void;

  /** Resolves when a move can be played. */
  abstract readonly ready: Promise<void>;

  constructor(protected readonly element: HTMLElement) {
    this.shadow = element.attachShadow({ mode: "open" });
    effect(() => {
      const { class: name, lang, below } = this.frame.value;
      render(
        <div class={classes("frame", name)} lang={lang}>
          <div class="board-view" />
          {below}
          <p class="spoken" aria-live="polite">
            {this.spoken.value}
          </p>
        </div>,
        this.shadow,
      );
    });
    this.view = new BoardView({}, this.shadow.querySelector(".board-view") as HTMLElement);
    this.view.onPick = (point) => this.pick(point);
    this.shadow.addEventListener("keydown", (event) => {
      const { key, altKey, ctrlKey, metaKey } = event as KeyboardEvent;
      const scrolls = (event.target as Element).matches(".commentary") && !/Left|Right/.test(key);
      if (scrolls) return;
      if (!(altKey || ctrlKey || metaKey) && this.mode?.key?.(key)) event.preventDefault();
    });
  }

  /** The mode for the attributes as they are now, unless it is still loading or has failed. */
  current(): Mode | undefined {
    return this.mode;
  }

  attributesChanged() {}

  /** Starts afresh at the next change of attributes, even if they end up the same. */
  forgetGame() {}

  /** Fires `change` if the position is not the one that the page last heard of. */
  reportChange() {}

  /** It may now be in another document, which drops its styles. */
  connected() {
    adoptStyles(css, this.shadow);
    this.view.wake();
    this.renderMode();
    this.mode?.resume?.();
  }

  /** Moving an element disconnects it too, so look again when the script has finished. */
  disconnected() {
    queueMicrotask(() => this.element.isConnected || this.removed());
  }

  show(scene: Scene) {
    this.view.show(scene);
  }

  present(_status: string, _actions: MaybeAction[]) {}

  announce(text: string) {
    this.spoken.value = text;
  }

  emit(type: string, detail: object) {
    // An `error` that bubbled would reach the page's `window.onerror`.
    const bubbles = type !== "error";
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
  }

  protected pick(point: Point) {
    (this.mode?.pick ?? this.mode?.play)?.call(this.mode, point);
  }

  protected removed() {
    this.stopRendering?.();
    this.mode?.pause?.();
    this.view.dispose();
  }

  /** Renders the mode now, and whenever a signal that it has read changes. */
  protected renderMode() {
    this.stopRendering?.();
    if (this.element.isConnected) this.stopRendering = effect(() => this.mode?.render());
  }

  protected enter(make: () => Mode) {
    this.leave();
    const mode = make();
    this.mode = mode;
    this.renderMode();
    if (this.element.isConnected) mode.resume?.();
  }

  protected leave() {
    const { mode } = this;
    this.mode = undefined;
    this.stopRendering?.();
    this.view.onPoint = () => {};
    this.view.aim(undefined);
    mode?.pause?.();
    mode?.dispose?.();
  }
}
