// The Review screen: the list of a game's key moments, or a second attempt at one of them.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { adoptStyles } from "../../lib/dom";
import { findPlayed } from "../../store/games/played";
import { back, type ScreenProps, setParams, visit } from "../../ui/navigation";
import { Game } from "../../wasm/play";
import { Overview } from "./overview";
import { Retry } from "./retry";
import { GameReview, moveIn } from "./state";
import css from "./style.css";

/** Throws for a link that is damaged. */
function openReview({ save, params, you }: ScreenProps): GameReview | undefined {
  const saved = save ?? findPlayed(params.game ?? "")?.save;
  const game = saved ? Game.load(saved) : params.link && Game.fromLink(params.link);
  const side = you ?? (["black", "white"] as const).find((colour) => colour === params.you);
  const review = game ? GameReview.of(game, side) : undefined;
  const move = moveIn(params.move);
  // Show why, in a second attempt, leaves its line for the list.
  if (review && (move === undefined || review.explained.peek()?.moment.move !== move)) {
    review.chosen.value = move;
    review.explained.value = undefined;
  }
  return review;
}

export default function ReviewScreen(props: ScreenProps) {
  adoptStyles(css);
  const { params } = props;
  const review = useMemo(() => openReview(props), []);
  const focus = moveIn(params.focus) ?? moveIn(params.try);
  useLayoutEffect(() => {
    if (!review) {
      setParams({});
      return back();
    }
    if (!params.link) setParams(review.params());
    review.start(focus);
    return () => review.cancel();
  }, []);
  // A second attempt waits for its moment to be found, unless the user goes elsewhere meanwhile.
  const moment = review?.momentAt(moveIn(visit.value.params.try));
  if (!review) return null;
  return moment ? (
    <Retry review={review} moment={moment} />
  ) : (
    <Overview review={review} focus={focus} />
  );
}
