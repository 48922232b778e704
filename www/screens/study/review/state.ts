// Runs the coach's review over the current line, and keeps what it finds in the tree.
import { computed, effect } from "@preact/signals";
import { complain } from "../../../ui/notice";
import { Game } from "../../../wasm/play";
import { isEditing } from "../editor/state";
import { reviewing, solving } from "../engine";
import { resetBy } from "../scoped";
import { currentNode, edit, openTab, record, type Tab, view, visit } from "../state";

interface Progress {
  /** The way to the end of the line. */
  way: string;
  chances: number[];
  share: number;
}

/** Whether a deep pass adds the better lines to the tree. */
export const writesLines = resetBy(visit, false);
export const progress = resetBy<Progress | undefined>(visit, undefined);

/** The start of the current line, and each of its moves. */
export const positions = computed(() =>
  view.value.rows
    .map(({ node }) => node)
    .filter(({ step }) => step.kind === "start" || "colour" in step),
);

/** The user may browse meanwhile: the result goes to the line that was reviewed. */
export async function review(deep: boolean) {
  const started = visit.value;
  // A review is kept in the nodes, so they must be the game's own.
  await edit({ kind: "keep" });
  const way = view.value.endWay;
  const save = await record.value.query("wholeLine").catch(complain);
  if (!save || started.isOver) return;
  solving.finishNow();
  progress.value = { way, chances: [], share: 0 };
  const found = await reviewing.start("review", save, { deep, repeatable: true }, (soFar) => {
    progress.value = { way, chances: soFar.chances, share: soFar.progress };
  });
  if (!found) return;
  const errors = found.moments.map(({ move, slip, proven, betterLine }) => ({
    number: move,
    slip,
    decisive: proven,
    betterLine,
  }));
  const kept = { way, moves: Game.load(save).moves(), chances: found.chances, errors };
  await edit({ kind: "review", review: { ...kept, writesLines: deep && writesLines.value } });
}

export const reviewTab: Tab = {
  start: () => [effect(() => (isEditing.value ? undefined : () => reviewing.stop()))],
  overlay() {
    const { reviewed, step } = currentNode.value;
    if (openTab.value !== "review" || !reviewed?.better || !("colour" in step)) return {};
    return { plain: true, stones: [{ ...reviewed.better, colour: step.colour, text: "!" }] };
  },
};
