// Stepping through a game by keys and by the wheel.
import type { Command } from "./screen";

/** In pixels: a mouse's notch is more, and a touchpad gathers it from many small events. */
const WHEEL_STEP = 40;

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};

/** The board keeps the arrow keys for its own cursor while it has the focus. */
export function bindStepping(board: HTMLElement, command: Command, enabled: () => boolean) {
  const onKey = (event: KeyboardEvent) => {
    const busy = (event.target as Element).closest(
      "textarea, select, dialog, input:not([type=checkbox])",
    );
    if (busy || !enabled() || event.altKey || event.ctrlKey || event.metaKey) return;
    const nodes = STEPS[event.key];
    const switches = event.key === "ArrowUp" || event.key === "ArrowDown";
    if (nodes) command("step", nodes);
    else if (switches) command("switchVariation", event.key === "ArrowDown");
    else return;
    event.preventDefault();
  };

  let rolled = 0;
  const onWheel = (event: WheelEvent) => {
    if (!enabled() || event.ctrlKey) return;
    event.preventDefault();
    rolled +=
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(rolled) < WHEEL_STEP) return;
    command("step", Math.sign(rolled));
    rolled = 0;
  };

  document.addEventListener("keydown", onKey);
  board.addEventListener("wheel", onWheel, { passive: false });
  return () => document.removeEventListener("keydown", onKey);
}
