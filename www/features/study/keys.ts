// The study board's keys, and the wheel.
import { stepOfKey } from "../../play/stepping";
import type { Controller } from "./controller";

/** In pixels: a mouse's notch is more, and a touchpad gathers it from many small events. */
const WHEEL_STEP = 40;

/** Returns whether the key meant anything. */
function pressed(state: Controller, { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const { drafting } = state;
  const letter = key.toLowerCase();
  const by = stepOfKey(key);
  if (ctrlKey || metaKey) {
    if (letter !== "z" && letter !== "y") return false;
    const kind = letter === "y" || shiftKey ? "redo" : "undo";
    if (drafting) drafting[kind]();
    else state.edit({ kind });
  } else if (drafting) return false;
  else if (by !== undefined && !shiftKey) state.step(by);
  else if (key === "/") state.togglePrompt("search");
  // The rest act on the tree's cursor, which is out of sight while a tab has the board.
  else if (state.tab?.takeOver?.()) return false;
  else if (by !== undefined) state.browse({ kind: "fork", later: by > 0 });
  else if (key === "ArrowUp") state.browse({ kind: "sibling", later: false });
  else if (key === "ArrowDown") state.browse({ kind: "sibling", later: true });
  else if (key === "Delete") state.edit({ kind: "remove" });
  else return false;
  return true;
}

/** Returns what undoes the binding. */
export function bindKeys(state: Controller, board: HTMLElement, root: HTMLElement): () => void {
  const onKey = (event: KeyboardEvent) => {
    const target = event.target as Element;
    if (event.altKey || event.isComposing || target.closest("dialog")) return;
    const isTyping = target.closest("textarea, select, input:not([type=checkbox])");
    if (event.key === "Escape") {
      if (isTyping) root.focus({ preventScroll: true });
      state.escape();
    } else if (!isTyping && pressed(state, event)) event.preventDefault();
  };

  let rolled = 0;
  const onWheel = (event: WheelEvent) => {
    if (state.drafting || event.ctrlKey) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    rolled += isInPixels ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(rolled) < WHEEL_STEP) return;
    state.step(Math.sign(rolled));
    rolled = 0;
  };

  // The board and radio buttons keep the arrows only for one who has come to them by the keyboard.
  root.addEventListener("click", (event) => {
    const isPointer = event.detail > 0;
    const keepsArrows =
      board.contains(event.target as Node) || (event.target as Element).matches("[type=radio]");
    if (isPointer && keepsArrows) root.focus({ preventScroll: true });
  });
  board.addEventListener("wheel", onWheel, { passive: false });
  document.addEventListener("keydown", onKey);
  return () => document.removeEventListener("keydown", onKey);
}
