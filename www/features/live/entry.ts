// Live games' place on the site. This file is in the first download, and the rest comes on demand.
import { readText, writeText } from "../../lib/store";
import { withMessages } from "../../locales/text";
import type { Feature, PlayHost } from "../../play/host";
import { JOINING, seriesOnBoard } from "./whereabouts";

type Live = typeof import("./site");

let loaded: Live | undefined;

function load(): Promise<Live> {
  return import("./site");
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
    if (!/^(live|watch)\d/.test(fragment)) return false;
    writeText(JOINING, fragment);
    withLive(host, (live) => live.join(host, fragment));
    return true;
  },

  onMatch(host, { type }) {
    if (type === "start" && (loaded || seriesOnBoard(host))) {
      withLive(host, (live) => live.followBoard(host));
    }
  },

  shareMatch: (host) => loaded?.shareMatch(host),
  status: (host) => loaded?.status(host),
  actions: (host) => loaded?.actions(host) ?? [],
  tools: (host) => loaded?.tools(host) ?? [],
  menu: (host) => loaded?.menu(host) ?? [],
  playerNote: (host, seat) => loaded?.playerNote(host, seat),
};
