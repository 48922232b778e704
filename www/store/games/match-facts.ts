import type { SessionView } from "../../wasm/play";
import type { Facts } from "../types";

/** Whether there is anything to come back to: a game under way, a running score, or a friend. */
export function isInProgress({ unfinished, ending, score, sharedId }: SessionView): boolean {
  const hasScore = score.first + score.second + score.draws > 0;
  return unfinished || sharedId !== null || (!ending && hasScore);
}

/** The lists that a match belongs in. One that the user only watched never joins My games. */
export function factsOfMatch(view: SessionView): Partial<Facts> {
  const isWatched = view.sharedId !== null && view.you === null;
  const inProgress = isInProgress(view) ? 1 : 0;
  return view.ending && !isWatched ? { inProgress, filed: true } : { inProgress };
}
