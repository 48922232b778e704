// The study board's keys, and the wheel.
import { stepOfKey } from "../../play/stepping";
import { leaveInnermost, step } from "./board";
import * as editor from "./editor/state";
import { drillStatus } from "./explorer/drill";
import { browse, edit, togglePrompt } from "./state";

/** In pixels: a mouse's notch is more, and a touchpad gathers it from many small events. */
const WHEEL_STEP = 40;

/** Returns whether the key meant anything. */
function pressed({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const letter = key.toLowerCase();
  const by = stepOfKey(key);
  if (ctrlKey || metaKey) {
    if (letter !== "z" && letter !== "y") return false;
    const kind = letter === "y" || shiftKey ? "redo" : "undo";
    if (editor.isEditing.value) (kind === "undo" ? editor.undo : editor.redo)();
    else edit({ kind });
  } else if (editor.isEditing.value) return false;
  else if (by !== undefined && !shiftKey) step(by);
  else if (key === "/") togglePrompt("search");
  // The rest act on the tree's cursor, which is out of sight while a drill has the board.
  else if (drillStatus.value) return false;
  else if (by !== undefined) browse({ kind: "fork", later: by > 0 });
  else if (key === "ArrowUp") browse({ kind: "sibling", later: false });
  else if (key === "ArrowDown") browse({ kind: "sibling", later: true });
  else if (key === "Delete") edit({ kind: "remove" });
  else return false;
  return true;
}

/** Returns what undoes the binding. */
export function bindKeys(root: HTMLElement): () => void {
  const onKey = (event: KeyboardEvent) => {
    const target = event.target as Element;
    if (event.altKey || event.isComposing || target.closest("dialog")) return;
    const isTyping = target.closest("textarea, select, input:not([type=checkbox])");
    if (event.key === "Escape") {
      if (isTyping) root.focus({ preventScroll: true });
      leaveInnermost();
    } else if (!isTyping && pressed(event)) event.preventDefault();
  };

  let rolled = 0;
  const onWheel = (event: WheelEvent) => {
    if (editor.isEditing.value || event.ctrlKey) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    rolled += isInPixels ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(rolled) < WHEEL_STEP) return;
    step(Math.sign(rolled));
    rolled = 0;
  };

  // The board and radio buttons keep the arrows only for a user who came to them by the keyboard.
  root.addEventListener("click", ({ detail, target }) => {
    const keepsArrows = (target as Element).closest(".board-view, [type=radio]");
    if (detail > 0 && keepsArrows) root.focus({ preventScroll: true });
  });
  root.querySelector<HTMLElement>(".board-view")?.addEventListener("wheel", onWheel);
  document.addEventListener("keydown", onKey);
  return () => document.removeEventListener("keydown", onKey);
}
