// The coach's place on the site. This file is in the first download, and the rest comes on demand.

import { messageOf } from "../lib/errors";
import { siteText as t, withMessages } from "../locales/text";
import type { Feature } from "../play/host";
import type { Host } from "../ui/host";
import { isOn } from "./help/options";

type Help = typeof import("./help/play");

const loadHelp = (host: Host) => withMessages(host.lang, import("./help/play"));

/** Runs something that the user has asked for, or says why it cannot be fetched. */
function withHelp(host: Host, use: (help: Help) => void) {
  loadHelp(host).then(use, (error) =>
    host.notify(t(host.lang, "loadFailed", { reason: messageOf(error) })),
  );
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
      match.guard = (point) =>
        !isOn("warnings", match) ||
        quietly(host, (help) => help.objects(match, point)).then((objects) => !objects);
    }
    const moved = type !== "display" && type !== "end" && type !== "noted";
    if (moved && isOn("marks", match)) quietly(host, (help) => help.markThreats(host));
  },

  onGameEnd(host, { level }) {
    const { match } = host;
    if (level !== undefined) quietly(host, (help) => help.countResult(host, match));
  },

  hint: (host) => withHelp(host, (help) => help.nextHint(host)),

  settings: async (host) => (await loadHelp(host)).settingRows(host),

  openLink(host, game, purpose) {
    if (purpose.kind !== "puzzle") return false;
    host.open("puzzles", { data: { link: game.link(), goal: purpose.goal } });
    return true;
  },
};
