// Whether a live game is waiting for this page, told without loading the rest.
import type { PlayHost } from "../../play/host";

/** The storage key of a link whose game has yet to arrive, so that a reload goes on waiting. */
export const JOINING = "live-joining";

export function seriesOnBoard({ match }: PlayHost): string | undefined {
  const { opponent } = match.session.terms();
  return opponent?.kind === "live" ? opponent.series : undefined;
}
