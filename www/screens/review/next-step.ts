// What the card at the end of a lost game says: "You missed a three. See it".
import { startJob } from "../../engine/client";
import { NO_DOWNLOAD } from "../../engine/coach-results";
import { words } from "../../locales/text";
import { Words } from "../../play/attempt/words";
import { open } from "../../ui/navigation";
import { viewOptions } from "../../ui/settings";
import type { Colour } from "../../view/scene";
import type { Game } from "../../wasm/play";
import { slipOf } from "./explain";
import { GameReview } from "./state";

const t = words("review");

/** Enough for a plain error, and done before the user reaches for a button. */
const QUICK_NODES = 200_000;

/** Only an error whose forced win is proven is named. */
export async function stepAfterLoss(
  game: Game,
  you: Colour,
): Promise<{ text: string; label: string; run(): void } | undefined> {
  const review = GameReview.of(game, you);
  const found = await startJob("review", game, { ...NO_DOWNLOAD, you, nodes: QUICK_NODES }).result;
  const moment = found?.moments.find(({ side, moves }) => side === you && moves);
  const key = moment && `${slipOf(new Words(review.positionAt(0), viewOptions()), moment)}-end`;
  if (!key || !t.has(key)) return undefined;
  const run = () => {
    review.named = moment;
    open("review", { params: review.params({ move: `${moment.move}` }) });
  };
  return {
    get text() {
      return t(key);
    },
    get label() {
      return t("seeIt");
    },
    run,
  };
}
