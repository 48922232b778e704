// Live games' place on the site. This file is in the first download, and the rest comes on demand.
import { readText } from "../../lib/store";
import { withMessages } from "../../locales/text";
import type { Feature, PlayHost } from "../../play/host";
import { JOINING, seriesOnBoard } from "./whereabouts";

type Live = typeof import("./site");

let loaded: Live | undefined;

async function load(): Promise<Live> {
  const live = await import("./site");
  await live.loadLive();
  return live;
}

async function withLive(host: PlayHost, use: (live: Live) => void) {
  try {
    loaded = await withMessages(host.lang, load());
    use(loaded);
  } catch (error) {
    host.complain(error);
  }
}

export const live: Feature = {
  start(host) {
    if (readText(JOINING)) withLive(host, (live) => live.goOnJoining(host));
  },

  playFriend: (host, game, terms) => withLive(host, (live) => live.invite(host, game, terms)),

  openFragment(host, fragment) {
    const isLive = /^(live|watch)\d/.test(fragment);
    if (isLive) withLive(host, (live) => live.join(host, fragment));
    return isLive;
  },

  onMatch(host, { type }) {
    if (type === "start" && (loaded || seriesOnBoard(host))) {
      withLive(host, (live) => live.followBoard(host));
    }
  },

  status: (host) => loaded?.status(host),
  actions: (host) => loaded?.actions(host) ?? [],
  tools: (host) => loaded?.tools(host) ?? [],
  menu: (host) => loaded?.menu(host) ?? [],
  playerNote: (host, seat) => loaded?.playerNote(host, seat),
};
