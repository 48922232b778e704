// The second half of a double tap must not land on something that the first half put there.

export const DOUBLE_TAP_MS = 450;
export const DOUBLE_TAP_PX = 30;

const CONTROLS = "button, a, summary";

export interface Tap {
  x: number;
  y: number;
  time: number;
  /** What was tapped: a control's name, or else a board or another element. */
  control: unknown;
  /** The innermost element, which on a board is the point. */
  target: unknown;
  /** Whether tapping the same target again could only be a slip. */
  spent?: boolean;
}

/** Tapping the same Undo twice is meant. Tapping what has taken its place is not. */
export function isSlip(first: Tap, second: Tap): boolean {
  const isSoon = second.time - first.time < DOUBLE_TAP_MS;
  const isNear = Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_PX;
  // A button may have been drawn anew, under the same name.
  const isSame = first.target === second.target || typeof first.control === "string";
  const isSpent = Boolean(first.spent) && isSame;
  return isSoon && isNear && (isSpent || first.control !== second.control);
}

let last: Tap | undefined;

function tapOf(event: MouseEvent): Tap {
  const target = event.composedPath()[0] as Element;
  const named = target.closest("label") ?? target.closest(CONTROLS);
  const name = named && (named.getAttribute("aria-label") ?? named.textContent);
  const control = name ?? target.closest("[role=grid]") ?? target;
  return { x: event.clientX, y: event.clientY, time: event.timeStamp, control, target };
}

function judge(event: Event) {
  // Keys and scripts click with no count. Guards may nest, and a label passes its click on.
  if (!(event as MouseEvent).detail || event.timeStamp === last?.time) return;
  const tap = tapOf(event as MouseEvent);
  if (last && isSlip(last, tap)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = tap;
  }
}

/** Guards all that is inside `root`, through shadow roots too. */
export function guardDoubleTaps(root: EventTarget) {
  root.addEventListener("click", judge, true);
}

/** Says that the click being handled has done all that its target has to do just now. */
export function spendTap() {
  if (last) last.spent = true;
}
