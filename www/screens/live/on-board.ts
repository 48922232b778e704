// Which live game this page wants, told without loading the rest.
import type { Match } from "../../play/match";

/** The tab's note of a link whose game has yet to arrive, so that a reload goes on waiting. */
export const JOINING = "wuziqi:live-joining";

export function seriesOf({ session }: Match): string | undefined {
  const { opponent } = session.terms();
  return opponent?.kind === "live" ? opponent.series : undefined;
}
