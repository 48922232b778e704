// The Review tab: the graph of the current line, and its errors.
import { words } from "../../../locales/text";
import { ReviewGraph } from "../../../play/review-graph";
import { Actions, classes } from "../../../ui/button";
import { bound, Checkbox } from "../../../ui/fields";
import type { StudyNode } from "../../../wasm/full";
import { downloadText, failureText, reviewing } from "../engine";
import { NodeButton } from "../parts";
import { currentNode, goTo, view } from "../state";
import { nameOfPoint, positionText, t } from "../words";
import { positions, progress, review, writesLines } from "./state";

const reviewText = words("review");

/** The review that the line holds, or the chances of one that is `coming`. */
export function Graph({ coming }: { coming?: number[] }) {
  const nodes = positions.value;
  const chances = nodes.map((node, at) => (coming ? coming[at] : node.reviewed?.chance) ?? null);
  if (!coming && chances.filter((chance) => chance !== null).length < 2) return null;
  return (
    <ReviewGraph
      chances={chances}
      flags={nodes.flatMap((node, at) => (node.reviewed?.slip && !coming ? [at] : []))}
      at={nodes.findLastIndex(({ number }) => number <= currentNode.value.number)}
      label={t("graph")}
      value={positionText()}
      onPick={(at) => nodes[at] && goTo(nodes[at].id)}
    />
  );
}

export function ReviewPanel() {
  const run = reviewing.isRunning.value ? progress.value : undefined;
  const coming = run?.way === view.value.endWay ? run.chances : undefined;
  const errors = positions.value.filter((node) => node.reviewed?.slip);
  const starting = (deep: boolean) => ({
    label: t(deep ? "deepPass" : "quickReview"),
    run: () => review(deep),
    disabled: positions.value.length < 2,
  });
  const stop = { label: t("stop"), run: () => reviewing.stop() };
  return (
    <section class="study-section">
      <Graph coming={coming} />
      <p class={classes("note", reviewing.failure.value && "bad")} role="status">
        {statusText(errors.length)}
      </p>
      {run && <progress value={run.share} aria-label={t("reviewing")} />}
      <div class="study-errors" hidden={Boolean(coming)}>
        {errors.map((node) => (
          <NodeButton key={node.id} node={node}>
            {errorText(node)}
          </NodeButton>
        ))}
      </div>
      <Actions actions={run ? [stop] : [starting(false), starting(true)]} />
      <Checkbox name="write-lines" label={t("writeLines")} {...bound(writesLines)} />
    </section>
  );
}

function statusText(errors: number): string {
  const all = positions.value.length;
  const reviewed = positions.value.filter((node) => node.reviewed).length;
  if (reviewing.failure.value) return failureText(reviewing.failure.value);
  if (reviewing.isRunning.value) return downloadText() ?? t("reviewing");
  if (all < 2) return t("nothingToReview");
  if (reviewed < 2) return t("reviewHint");
  if (reviewed < all) return t("partlyReviewed");
  return errors > 0 ? t("errorsFound", { count: errors }) : t("noErrors");
}

/** What kind of error a move is, and what was better. A file may name a kind that is not ours. */
function errorText({ reviewed }: StudyNode): string {
  const slip = reviewed?.slip ?? "";
  const error = reviewText.has(slip) ? reviewText(slip) : t("grade-bad");
  const better = reviewed?.better;
  return better ? t("errorAndBetter", { error, move: nameOfPoint(better) }) : error;
}
