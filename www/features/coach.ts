// The coach's place on the site. This file is in the first download, and the rest comes on demand.

import { spendTap } from "../lib/double-tap";
import { withMessages } from "../locales/text";
import type { Feature } from "../play/host";
import type { Host } from "../ui/host";
import { isOn } from "./help/options";

type Help = typeof import("./help/play");

let loadedHelp: Help | undefined;

async function loadHelp(host: Host): Promise<Help> {
  loadedHelp = await withMessages(host.lang, import("./help/play"));
  return loadedHelp;
}

/** Runs something that the user has asked for, or says why it cannot be fetched. */
function withHelp(host: Host, use: (help: Help) => void) {
  loadHelp(host).then(use, (error) => host.complain(error));
}

/** Help that nobody has asked for just now must never stand in the game's way. */
function quietly<T>(host: Host, use: (help: Help) => T | Promise<T>): Promise<T | undefined> {
  return loadHelp(host)
    .then(use)
    .catch(() => undefined);
}

export const coach: Feature = {
  screens: {
    review: async () => (await import("./review/screen")).reviewScreen,
    puzzles: async () => (await import("./puzzles/screen")).puzzlesScreen,
  },

  start(host) {
    document.querySelector("wuziqi-board")?.addEventListener("keydown", (event) => {
      const { key, altKey, ctrlKey, metaKey } = event as KeyboardEvent;
      if (key.toLowerCase() !== "t" || altKey || ctrlKey || metaKey) return;
      withHelp(host, (help) => help.readThreats(host));
    });
  },

  onMatch(host, { type }) {
    const { match } = host;
    if (type === "start") {
      match.guard = (point) => {
        if (!isOn("warnings", match)) return true;
        // The second half of a double click must not play through the warning.
        spendTap();
        return quietly(host, (help) => help.objects(host, point)).then((objects) => !objects);
      };
    }
    const moved = type !== "display" && type !== "end" && type !== "noted";
    if (moved && isOn("marks", match)) quietly(host, (help) => help.markThreats(host));
  },

  async nextStep(host, { you, level }) {
    const { ending, you: seat } = host.match.view;
    if (!you || level === undefined || !ending?.winner || ending.winner === seat) return undefined;
    const { stepAfterLoss } = await withMessages(host.lang, import("./review/next-step"));
    return stepAfterLoss(host, you);
  },

  actions: (host) => loadedHelp?.warningSteps(host) ?? [],

  hint: (host) => withHelp(host, (help) => help.nextHint(host)),

  settings: async (host) => (await loadHelp(host)).settingRows(host),

  openLink(host, game, purpose) {
    if (purpose.kind !== "puzzle" || purpose.goal === "tree") return false;
    host.open("puzzles", { params: { link: game.link(), goal: purpose.goal } }, { replace: true });
    return true;
  },
};
