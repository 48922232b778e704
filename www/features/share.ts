// Share's place on the site. This file is in the first download, and the rest comes on demand.
import { withMessages } from "../locales/text";
import type { Feature } from "../play/host";

/** `loadBoards` makes a `<wuziqi-board>` work on the site as it does on an author's page. */
export function sharing(loadBoards: () => Promise<void>): Feature {
  const load = async () => (await Promise.all([import("./share/parts"), loadBoards()]))[0];
  return {
    screens: { lesson: async () => (await load()).lessonScreen },
    share(host, request) {
      withMessages(host.lang, load())
        .then(({ openShare }) => openShare(host, request))
        .catch((error) => host.complain(error));
    },
  };
}
