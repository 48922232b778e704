import { messageOf } from "../lib/errors";
import { startJob } from "../worker/client";
import type { SearchResult } from "../worker/results";
import type { Match, Remark } from "./match";
import { nameOf } from "./status";
import { t } from "./strings";

/** Strong, and still within half a second. */
const HINT_LEVEL = 5;

/** Marks a good move on the board. */
export async function showHint(match: Match, label: string) {
  const waiting: Remark = { text: ({ lang }) => t(lang, "hintWait") };
  match.say(waiting);
  const job = startJob<SearchResult>("search", match.game, { level: HINT_LEVEL });
  const stopListening = match.listen(() => match.remark !== waiting && job.cancel());
  try {
    const result = await job.result;
    if (!result) return;
    const { move } = result;
    match.say({
      overlay: { marks: move ? [{ ...move, shape: "ring", tone: "good", label }] : [] },
      text: (options) =>
        move
          ? t(options.lang, "hintAt", { point: nameOf(move, match.game, options) })
          : t(options.lang, "hintPass"),
    });
  } catch (error) {
    const reason = messageOf(error);
    match.say({ tone: "bad", text: ({ lang }) => t(lang, "engineFailed", { reason }) });
  } finally {
    stopListening();
  }
}
