// Keeps the browser's history in step with the open screen and the open dialogs.
import { effect } from "@preact/signals";
import { dialogs } from "../ui/dialogs";
import {
  enter,
  fragmentOf,
  isGoingBack,
  SCREENS,
  type ScreenInput,
  type Visit,
  visit,
} from "../ui/navigation";
import { openLink } from "./links";

/** Safari throws after 100 changes of address in 30 s, so a long burst is written late. */
const BURST = 60;
const BURST_MS = 30_000;
const LATE_MS = 1000;

/** What `history.state` holds. The open dialogs have one entry, on top of their screen's. */
type State = (Pick<Visit, "entry" | "from" | "input"> & { isDialog: boolean }) | null;

/** The inputs as they were left, with the `data` that the history does not hold. */
const inputs = new Map<number, ScreenInput>();
let written: Visit | undefined;
let late: { visit: Visit; timer: ReturnType<typeof setTimeout> } | undefined;
let recentWrites = 0;
/** Whether a closed dialog's entry is being left, which the browser does in its own time. */
let isLeavingDialog = false;

const state = () => history.state as State;

/** Nothing for a link. The address of a screen that does not exist leads to Play. */
export function addressIn(fragment: string): Pick<Visit, "screen" | "params"> | undefined {
  if (!fragment.startsWith("#/") && fragment.length > 1) return undefined;
  const [, name, query] = /^#\/([^?]*)\??(.*)$/.exec(fragment) ?? [];
  const screen = SCREENS.find((known) => known === name);
  return { screen, params: screen ? Object.fromEntries(new URLSearchParams(query)) : {} };
}

function write(shown: Visit, method: "pushState" | "replaceState", isDialog = false) {
  clearTimeout(late?.timer);
  late = undefined;
  written = shown;
  const { entry, from, input } = shown;
  const url = location.pathname + location.search + fragmentOf(shown);
  history[method]({ entry, from, isDialog, input: { ...input, data: undefined } }, "", url);
  recentWrites++;
  setTimeout(() => recentWrites--, BURST_MS);
}

function amend(shown: Visit) {
  const now = () => write(late?.visit ?? shown, "replaceState", state()?.isDialog);
  if (late) late.visit = shown;
  else if (recentWrites >= BURST) late = { visit: shown, timer: setTimeout(now, LATE_MS) };
  else now();
}

/** Makes the history match what is on show, one step at a time. */
function follow() {
  const { value: shown } = visit;
  const hasDialog = dialogs.value.length > 0;
  const wantsBack = isGoingBack.value;
  inputs.set(shown.entry, shown.input);
  if (isLeavingDialog) return;

  if (state()?.entry !== shown.entry) {
    if (late) write(late.visit, "replaceState", state()?.isDialog);
    // The entry of a dialog that led here is used up, so Back does not stop at it.
    write(shown, state()?.isDialog ? "replaceState" : "pushState");
  } else if (state()?.isDialog && !hasDialog) {
    isLeavingDialog = true;
    return history.back();
  } else if (shown !== written) {
    amend(shown);
  }
  if (hasDialog && !state()?.isDialog) write(shown, "pushState", true);
  if (wantsBack) {
    isGoingBack.value = false;
    history.go(state()?.isDialog ? -2 : -1);
  }
}

/** Shows what the address names. A link gives way to Play's address, so a reload resumes its game. */
async function arrive() {
  const { hash } = location;
  const address = addressIn(hash);
  const { entry = Math.random(), from, input = {}, isDialog } = state() ?? {};
  const key = Math.random();
  const next = { params: {}, ...address, key, entry, from, input: inputs.get(entry) ?? input };
  write(next, "replaceState", isDialog);
  enter(next);
  if (!address) await openLink(hash.slice(1));
}

function popped() {
  const wasOwnStep = isLeavingDialog && state() !== null;
  isLeavingDialog = false;
  if (!wasOwnStep && state()?.entry !== visit.value.entry) return arrive();
  // What changed while a dialog was open has yet to reach its screen's entry.
  written = undefined;
  if (!wasOwnStep && !state()?.isDialog) dialogs.value.at(-1)?.close();
  follow();
}

export function startHistory(): Promise<void> {
  addEventListener("popstate", popped);
  const arrival = arrive();
  effect(follow);
  return arrival;
}
