import { adoptStyles, h, setText } from "../../lib/dom";
import { type Action, ButtonRow } from "../../ui/buttons";
import type { Host } from "../../ui/host";
import { BoardView } from "../../view/board-view";
import type { GameOptions } from "../../wasm/slim";
import type { Attempt } from "./attempt";
import css from "./coach.css";

/** A board with a panel beside or below it: the layout of a review and of a puzzle. */
export class Desk {
  readonly view: BoardView;
  readonly status = h("p", { class: "coach-status", role: "status" });
  readonly buttons = new ButtonRow();
  readonly panel = h("div", { class: "coach-panel" });
  readonly element: HTMLElement;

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
    this.view.onPick = (point) => attempt?.play(point);
    this.view.onPoint = (pointer) => attempt?.point(pointer);
    this.view.aim(undefined);
  }

  say(text: string, tone?: "good" | "bad") {
    setText(this.status, text);
    this.status.className = `coach-status ${tone ?? ""}`;
  }

  showAttempt(attempt: Attempt, actions: (Action | false | undefined)[]) {
    this.view.show(attempt.scene());
    this.say(attempt.text(this.view.options), attempt.tone);
    this.buttons.show(actions);
  }
}
