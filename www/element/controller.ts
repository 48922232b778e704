// What every <wuziqi-board> does, on the site or on another page. It is a class of its own so that
// none of it becomes public.

import { adoptStyles, h, setText } from "../lib/dom";
import type { MaybeAction } from "../ui/buttons";
import { BoardView } from "../view/board-view";
import type { Scene } from "../view/scene";
import css from "./element.css";
import type { Mode, Stage } from "./mode";

export abstract class Controller implements Stage {
  readonly view = new BoardView();
  protected readonly spoken = h("p", { class: "spoken", "aria-live": "polite" });
  protected readonly frame = h("div", { class: "frame" }, this.view.element, this.spoken);
  protected readonly shadow: ShadowRoot;
  protected mode?: Mode;

  /** Resolves when a move can be played. */
  abstract readonly ready: Promise<void>;

  constructor(protected readonly element: HTMLElement) {
    this.shadow = element.attachShadow({ mode: "open" });
    this.shadow.append(this.frame);
    this.frame.addEventListener("keydown", (event) => {
      const plain = !(event.altKey || event.ctrlKey || event.metaKey);
      if (plain && this.mode?.key?.(event.key)) event.preventDefault();
    });
    this.view.onPick = (point) => (this.mode?.pick ?? this.mode?.play)?.call(this.mode, point);
  }

  /** The mode for the attributes as they are now, unless it is still loading or has failed. */
  current(): Mode | undefined {
    return this.mode;
  }

  attributesChanged() {}

  /** Starts afresh at the next change of attributes, even if they end up the same. */
  forgetGame() {}

  /** It may now be in another document, which drops its styles. */
  connected() {
    adoptStyles(css, this.shadow);
    this.view.wake();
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
    setText(this.spoken, text);
  }

  emit(type: string, detail: object) {
    // An `error` that bubbled would reach the page's `window.onerror`.
    const bubbles = type !== "error";
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
  }

  protected removed() {
    this.mode?.pause?.();
    this.view.dispose();
  }

  protected enter(make: () => Mode) {
    this.leave();
    const mode = make();
    this.mode = mode;
    mode.render();
    if (this.element.isConnected) mode.resume?.();
  }

  protected leave() {
    const { mode } = this;
    this.mode = undefined;
    this.view.onPoint = () => {};
    this.view.aim(undefined);
    mode?.pause?.();
    mode?.dispose?.();
  }
}
