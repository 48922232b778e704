// The ladder's place on the site. This file is in the first download, and the rest comes on demand.
import { withMessages } from "../locales/text";
import type { Feature } from "../play/host";

const load = () => import("./ladder/screen");

export const ladder: Feature = {
  screens: { ladder: async () => (await load()).ladderScreen },

  async nextStep(host) {
    // The game as it is now: it may be taken back or replaced while the rest loads.
    const { view, game } = host.match;
    const id = view.level !== null && host.gameId();
    if (!id) return undefined;
    const { countGame } = await withMessages(host.lang, load());
    return countGame(host, id, view, game);
  },
};
