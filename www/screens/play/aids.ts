// Hints, marks and warnings on the Play screen. The code that gives them loads on demand.
import { effect } from "@preact/signals";
import { spendTap } from "../../lib/double-tap";
import { lang, withMessages } from "../../locales/text";
import type { Match } from "../../play/match";
import { onDemand } from "../../ui/notice";
import type { Point } from "../../view/scene";
import { isOn } from "./aid-settings";
import { match } from "./keeping";

type Help = typeof import("./help");

/** Help that nobody has asked for just now must never stand in the game's way. */
function quietly<T>(use: (help: Help) => T | Promise<T>): Promise<T | undefined> {
  return withMessages(lang.peek(), import("./help"))
    .then(use)
    .catch(() => undefined);
}

function guard(shown: Match, point: Point): boolean | Promise<boolean> {
  if (!isOn("warnings", shown)) return true;
  // The second half of a double click must not play through the warning.
  spendTap();
  return quietly((help) => help.warnOf(shown, point)).then((hasWarned) => !hasWarned);
}

/** Marks the threats anew for each position, and when the setting changes. */
export function startAids() {
  effect(() => {
    const { value: shown } = match;
    shown.guard = (point) => guard(shown, point);
    if (isOn("marks", shown) && !shown.over) quietly((help) => help.markThreats(shown));
    else shown.mark(undefined);
  });
}

export function hint(shown: Match) {
  shown.act("hint");
  onDemand(import("./help"), (help) => help.nextHint(shown));
}

export function readThreats(shown: Match) {
  onDemand(import("./help"), (help) => help.readThreats(shown));
}
