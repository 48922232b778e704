// What the card at the end of a lost game says: "You missed a three. See it".
import { startJob } from "../../engine/client";
import { NO_DOWNLOAD } from "../../engine/coach-results";
import { reviewText as t } from "../../locales/text";
import { Words } from "../../play/attempt/words";
import type { NextStep, PlayHost } from "../../play/host";
import type { Colour } from "../../view/scene";
import { slipOf } from "./explain";
import { Reviewed } from "./reviewed";

/** Enough for a plain error, and done before she reaches for a button. */
const QUICK_NODES = 200_000;

/** Only an error whose forced win is proven is named. */
export async function stepAfterLoss(host: PlayHost, you: Colour): Promise<NextStep | undefined> {
  const { game } = host.match;
  const reviewed = Reviewed.of(game, you);
  const words = new Words(game, host.viewOptions(game.options()));
  const review = await startJob("review", game, { ...NO_DOWNLOAD, you, nodes: QUICK_NODES }).result;
  const moment = review?.moments.find(({ side, moves }) => side === you && moves);
  const key = moment && `${slipOf(words, moment)}-end`;
  if (!key || !t.has(host.lang, key)) return undefined;
  const run = () => {
    reviewed.named = moment;
    host.open("review", { params: reviewed.params({ move: `${moment.move}` }) });
  };
  return { text: t(host.lang, key), label: t(host.lang, "seeIt"), run };
}
