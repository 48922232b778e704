// A second attempt at the position before an error.
import { useMemo } from "preact/hooks";
import type { Moment } from "../../engine/coach-results";
import { lang, words as wordsOf } from "../../locales/text";
import { Attempt } from "../../play/attempt/attempt";
import { AttemptPage } from "../../play/attempt/view";
import { Words } from "../../play/attempt/words";
import { back, open, useTitle, visit } from "../../ui/navigation";
import { viewOptions } from "../../ui/settings";
import { stoneSound } from "../play/sound";
import { goalOf, sentence, slipOf } from "./explain";
import type { GameReview } from "./state";

const t = wordsOf("review");

function attemptAt(review: GameReview, moment: Moment): Attempt {
  const { move, moves, played, line, better } = moment;
  const reviewed = { played, line, better };
  const terms = { goal: goalOf(moment), moves: moves ?? undefined, reviewed };
  return new Attempt(review.positionAt(move - 1), terms, ({ type }) => {
    if (type === "moved") stoneSound();
    if (type === "refuted" || type === "told" || type === "solved") review.noteTried(moment);
  });
}

export function Retry({ review, moment }: { review: GameReview; moment: Moment }) {
  const attempt = useMemo(() => attemptAt(review, moment), []);
  const words = new Words(attempt.game, viewOptions(attempt.game.options()));
  const name = t(slipOf(words, moment));
  useTitle(name);
  const showList = () => {
    if (visit.peek().from === "review") back();
    else open("review", { params: review.params({ move: `${moment.move}` }) }, { replace: true });
  };
  const showWhy = () => {
    review.explain(moment);
    showList();
  };
  const actions = [
    ...attempt.actions(lang.value, false),
    { label: t("showWhy"), run: showWhy },
    attempt.view.state === "solved" && { label: t("backToReview"), run: showList, primary: true },
  ];
  return (
    <AttemptPage attempt={attempt} actions={actions}>
      <p class="note">{sentence(words, moment, review.you)}</p>
    </AttemptPage>
  );
}
