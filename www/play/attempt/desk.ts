import { adoptStyles, h, setText } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { coachText as t } from "../../locales/text";
import { type Action, ButtonRow, type MaybeAction } from "../../ui/buttons";
import type { Host } from "../../ui/host";
import { BoardView } from "../../view/board-view";
import type { GameOptions } from "../../wasm/play";
import type { Attempt } from "./attempt";
import css from "./desk.css";
import { Zoom } from "./zoom";

/** Where a whole board's points are smaller than a fingertip. */
const SMALL_SCREEN = "(max-width: 600px), (max-height: 500px)";
const FRAME = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";

/** A board with a panel beside or below it: the layout of a review and of a puzzle. */
export class Desk {
  readonly view: BoardView;
  readonly status = h("p", { class: "coach-status", role: "status" });
  readonly buttons = new ButtonRow();
  readonly panel = h("div", { class: "coach-panel" });
  readonly element: HTMLElement;
  /** Whether an attempt is shown zoomed to its stones. */
  private zoomed = matchMedia(SMALL_SCREEN).matches;
  private zoom = new Zoom();

  constructor(
    private readonly host: Host,
    private readonly board: GameOptions,
  ) {
    adoptStyles(css);
    this.view = new BoardView(host.viewOptions(board));
    this.element = h("div", { class: "coach" }, this.view.element, this.panel);
  }

  /** Takes in the user's settings. */
  configure() {
    this.view.configure(this.host.viewOptions(this.board));
  }

  /** Sends the board's input to an attempt, or nowhere. */
  connect(attempt?: Attempt) {
    this.zoom = new Zoom();
    this.view.onPick = (point) => attempt?.play(point);
    this.view.onPoint = (pointer) => attempt?.point(pointer);
    this.element.onkeydown = (event) => {
      if (!event.defaultPrevented && !event.altKey && attempt?.key(event.key))
        event.preventDefault();
    };
    this.view.aim(undefined);
  }

  /** Switches between the stones and the whole board. `redraw` must show the attempt again. */
  zoomAction(lang: Lang, redraw: () => void): Action {
    const run = () => {
      this.zoomed = !this.zoomed;
      redraw();
    };
    return { label: t(lang, this.zoomed ? "wholeBoard" : "zoomIn"), icon: FRAME, run };
  }

  say(text: string, tone?: "good" | "bad") {
    setText(this.status, text);
    this.status.className = `coach-status ${tone ?? ""}`;
  }

  showAttempt(attempt: Attempt, actions: MaybeAction[]) {
    const { options } = this.view;
    const scene = attempt.scene(options);
    this.view.show({ ...scene, crop: this.zoomed ? this.zoom.cropOf(scene) : null });
    this.say(attempt.text(options), attempt.tone);
    this.buttons.show(actions);
  }
}
