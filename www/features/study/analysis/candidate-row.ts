// One line of the analysis. A row is reused as results come, so that a press on it is not lost.
import type { Candidate } from "../../../engine/client";
import { h, setText } from "../../../lib/dom";
import type { Lang } from "../../../lib/i18n";
import { studyText as t } from "../../../locales/text";
import { ICONS } from "../../../ui/icons";
import { iconButton, nameButton } from "../icons";
import { nameOfLine, nameOfPoint, type Position } from "../position";
import { percent } from "../words";

export interface RowActions {
  pick(candidate: Candidate): void;
  /** The mouse has come to a row, or left it. */
  hover(row?: CandidateRow): void;
  play(candidate: Candidate): void;
  add(candidate: Candidate): void;
}

/** As in "62%" or "Loss". */
export function valueOfCandidate(lang: Lang, { proven, chance }: Candidate): string {
  return proven ? t(lang, proven) : percent(lang, chance);
}

export class CandidateRow {
  candidate?: Candidate;
  readonly element: HTMLElement;
  private readonly move = h("b");
  private readonly value = h("span", { class: "value" });
  private readonly remark = h("em");
  private readonly line = h("span");
  private readonly main: HTMLButtonElement;
  private readonly play: HTMLButtonElement;
  private readonly add: HTMLButtonElement;

  constructor(actions: RowActions) {
    const run = (name: "pick" | "play" | "add") => () => {
      if (this.candidate) actions[name](this.candidate);
    };
    const onpointerenter = ({ pointerType }: PointerEvent) => {
      if (pointerType === "mouse") actions.hover(this);
    };
    const onpointerleave = () => actions.hover();
    this.main = h(
      "button",
      { type: "button", onclick: run("pick"), onpointerenter, onpointerleave },
      this.move,
      this.value,
      h("small", {}, this.remark, this.line),
    );
    this.play = iconButton(ICONS.next, run("play"));
    this.add = iconButton(ICONS.add, run("add"));
    this.element = h("div", { class: "candidate" }, this.main, this.play, this.add);
  }

  show(
    position: Position,
    candidate: Candidate | undefined,
    { isPlayed, isPinned }: { isPlayed: boolean; isPinned: boolean },
  ) {
    this.candidate = candidate;
    this.element.hidden = !candidate;
    if (!candidate) return;
    const { lang } = position.options;
    const move = nameOfPoint(position, candidate.move);
    const twins = candidate.twins.length > 0 && `= ${nameOfLine(position, candidate.twins)}`;
    setText(this.move, move);
    setText(this.value, valueOfCandidate(lang, candidate));
    this.value.dataset.proven = candidate.proven ?? "";
    setText(this.remark, [isPlayed && t(lang, "played"), twins].filter(Boolean).join(" "));
    setText(this.line, nameOfLine(position, candidate.line.slice(1)));
    this.main.ariaPressed = `${isPinned}`;
    nameButton(this.play, t(lang, "playMove", { move }));
    nameButton(this.add, t(lang, "addLineOf", { move }));
    // The engine's line knows nothing of an opening's swaps and offers.
    this.add.disabled = Boolean(position.game.opening());
  }
}
