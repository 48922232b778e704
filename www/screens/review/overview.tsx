// The graph of a game, its key moments and its best move.
import { lang, words as wordsOf } from "../../locales/text";
import { downloadText, failureText } from "../../play/attempt/engine-words";
import { CoachLayout } from "../../play/attempt/view";
import { Words } from "../../play/attempt/words";
import { ReviewGraph } from "../../play/review-graph";
import { resultText } from "../../play/status";
import { stepActions, stepOfKey } from "../../play/stepping";
import { Board } from "../../ui/board";
import { Actions, Button } from "../../ui/button";
import { ICONS } from "../../ui/icon";
import { viewOptions } from "../../ui/settings";
import { mergeOverlays, sceneOf } from "../../view/scene-of";
import { askPlayFrom } from "../play/open-dialogs";
import { HabitCard, MomentCard, PraiseCard } from "./cards";
import { reasonOverlay } from "./explain";
import type { GameReview } from "./state";

const t = wordsOf("review");

/** How the game ended, on the board or off it. */
function endText(review: GameReview, { options }: Words): string {
  const game = review.positionAt(review.length);
  const end = review.found.value?.end;
  const ending = end && { winner: null, colour: end.winner, reason: end.reason };
  return resultText({ game, view: ending ? { ending, players: [] } : undefined }, options);
}

function Graph({ review, words }: { review: GameReview; words: Words }) {
  const { at, you, length } = review;
  const found = review.found.value;
  const chances = Array.from({ length: length + 1 }, (_, index) => found?.chances[index] ?? null);
  const forBlack = chances[at] ?? null;
  const percent = Math.round(100 * (you === "white" ? 1 - (forBlack ?? 0) : (forBlack ?? 0)));
  const chance = t(you ? "yourChance" : "chance", { side: words.side("black"), percent });
  const state = (at === length && endText(review, words)) || (forBlack !== null && chance);
  const value = [t(at ? "place" : "start", { move: at }), state].filter(Boolean).join(" · ");
  const [previous, next] = stepActions(lang.value, review, false);
  return (
    <>
      <div class="review-row">
        {previous && <Button {...previous} class="review-step" />}
        <ReviewGraph
          chances={chances}
          flags={review.moments.map(({ move }) => move)}
          at={at}
          label={t("graph")}
          value={value}
          onPick={(index) => review.go(index)}
        />
        {next && <Button {...next} class="review-step" />}
      </div>
      <p class="note review-place">{value}</p>
    </>
  );
}

function outcomeOf(review: GameReview): string {
  const count = review.moments.length;
  if (review.failure.value !== undefined) return failureText(lang.value, review.failure.value);
  if (!review.isDone) return t(review.job.value ? "reviewing" : "cancelled");
  if (review.length === 0) return t("noMoves");
  return t(count > 0 ? "found" : "nothing", { count });
}

export function Overview({ review, focus }: { review: GameReview; focus?: number }) {
  const game = review.positionAt(review.at);
  const words = new Words(game, viewOptions(game.options()));
  const explained = review.explained.value;
  const overlay =
    explained && mergeOverlays(reasonOverlay(explained.moment), explained.line.overlay(words));
  const isRunning = Boolean(review.job.value);
  const note = (isRunning && downloadText(words.lang, "review")) || endText(review, words);
  const onKey = (key: string) => {
    const by = key.startsWith("Arrow") && stepOfKey(key);
    if (by) (explained?.line ?? review).step(by);
    return Boolean(by);
  };
  const playFrom = {
    label: t("playFrom"),
    icon: ICONS.play,
    run: () => askPlayFrom(game.save()),
    disabled: game.status().result !== null,
  };
  const board = <Board scene={{ ...sceneOf(game, overlay), turn: null }} options={words.options} />;
  return (
    <CoachLayout board={board} onKey={onKey}>
      <Graph review={review} words={words} />
      <div class="review-row">
        <h2 aria-live="polite">{outcomeOf(review)}</h2>
        {isRunning && (
          <progress value={review.found.value?.progress ?? 0} aria-label={t("reviewing")} />
        )}
        {!review.isDone && (
          <Button
            label={t(isRunning ? "cancel" : "again")}
            run={() => (isRunning ? review.cancel() : review.start(focus))}
          />
        )}
        {review.isDone && <span class="note">{note}</span>}
      </div>
      {!review.isDone && note && <p class="note">{note}</p>}
      {review.moments.map((moment) => (
        <MomentCard key={moment.move} review={review} words={words} moment={moment} />
      ))}
      <PraiseCard review={review} words={words} />
      <HabitCard review={review} />
      <Actions class="tools" actions={[playFrom]} />
    </CoachLayout>
  );
}
