// What the board shows, and where its input goes: to the editor, the open tab or the tree.
import { computed } from "@preact/signals";
import { isInside, letter, type Mark, type Point, type Scene, samePoint } from "../../view/scene";
import { mergeOverlays, sceneOf } from "../../view/scene-of";
import { analysisTab } from "./analysis/state";
import { drawTab } from "./draw/state";
import * as editor from "./editor/state";
import { drillScene, drillStatus } from "./explorer/drill";
import { explorerTab } from "./explorer/tab";
import { reviewTab } from "./review/state";
import { solverTab } from "./solver/answer";
import {
  browse,
  currentNode,
  edit,
  game,
  isReplacing,
  move,
  notice,
  openTab,
  options,
  play,
  pointOf,
  prompt,
  type Tab,
  type TabName,
  view,
} from "./state";
import { positionText, remarkOf, t } from "./words";

export const tabs: Partial<Record<TabName, Tab>> = {
  analysis: analysisTab,
  explorer: explorerTab,
  solver: solverTab,
  review: reviewTab,
  draw: drawTab,
};

export function pick({ x, y }: Point) {
  const point = { x, y };
  if (editor.isEditing.value) editor.put(point);
  else if (isReplacing.value) edit({ kind: "replace", point });
  else if (!tabs[openTab.value]?.pick?.(point)) play(point);
}

/** Infinity goes to an end. */
export function step(by: number) {
  if (editor.isEditing.value || tabs[openTab.value]?.step?.(by)) return;
  browse(Number.isFinite(by) ? { kind: "step", by } : { kind: by < 0 ? "start" : "end" });
}

/** Plays one typed move or a whole score sheet. Resolves with what could not be played. */
export async function typeIn(text: string): Promise<string | null | undefined> {
  const typed = game.value.parseTyped(text);
  if (typed.kind === "undo") step(-1);
  else if (isReplacing.value && typed.kind === "point") pick(typed);
  else
    return move({ kind: "type", text }).then((said) => (said && "rest" in said ? said.rest : ""));
}

/** Leaves the innermost thing that is going on. */
export function leaveInnermost() {
  if (isReplacing.value) isReplacing.value = false;
  else if (prompt.value) prompt.value = undefined;
  else tabs[openTab.value]?.escape?.();
  notice.value = undefined;
}

const remark = computed(() => notice.value && remarkOf(notice.value));

/** The line under the board. */
export const status = computed((): { text: string; isBad?: boolean } => {
  const said = remark.value;
  if (drillStatus.value) return { text: drillStatus.value };
  if (said) return { text: said.text(options.value), isBad: said.tone === "bad" };
  const { number } = currentNode.value;
  return { text: isReplacing.value ? t("pickReplacement", { number }) : positionText() };
});

export const scene = computed((): Scene => {
  if (editor.isEditing.value) return editor.scene();
  return drillScene.value ?? (isReplacing.value ? replacingScene() : treeScene());
});

function treeScene(): Scene {
  const overlays = Object.values(tabs).map((tab) => tab.overlay());
  const alone = overlays.find((overlay) => overlay.alone);
  const shown = alone ? [alone] : overlays;
  const added = mergeOverlays(...shown, remark.value?.overlay);
  const isPlain = shown.some((overlay) => overlay.alone || overlay.plain);
  const own = isPlain ? {} : { marks: continuations(added.marks ?? []), stones: refusedOffers() };
  const made = sceneOf(game.value, mergeOverlays(own, added));
  if (shown.some((overlay) => overlay.pointing)) made.turn = null;
  // A line's numbers start from 1, and would be confused with the game's.
  if (alone) made.numbers = [];
  else made.markup = view.value.markup;

  // The record's crop gives way rather than hide a suggested stone.
  const { crop } = view.value.markup;
  const isCut = (point: Point) => crop && !isInside(crop, point);
  const isWhole = shown.some((overlay) => overlay.crop === null) || added.stones?.some(isCut);
  return { ...made, crop: isWhole ? null : crop };
}

function continuations(others: Mark[]): Mark[] {
  const { markup, next, tried } = view.value;
  const taken = [...others, ...[...markup.labels, ...markup.shapes].map(({ point }) => point)];
  return next.flatMap((node, index): Mark[] => {
    const point = pointOf(node);
    if (!point || tried.includes(node.id)) return [];
    const label = t(index === 0 ? "mainContinuation" : "continuation");
    // A ring leaves room for what else is there, and tells the main line by more than colour.
    const isRing = index === 0 || taken.some((other) => samePoint(other, point));
    const tone = index === 0 ? "accent" : "neutral";
    return [{ ...point, shape: isRing ? "ring" : "dot", tone, label }];
  });
}

/** Once one is selected the opening no longer shows them, but a student wants to see them. */
function refusedOffers() {
  if (game.value.opening()?.offers.length) return [];
  return view.value.offers
    .map((point, place) => ({ ...point, colour: "black" as const, text: letter(place) }))
    .filter((offer) => !samePoint(offer, game.value.details().last));
}

/** The stone that is to be moved is lifted: it stands as a ghost, and the pointer carries it. */
function replacingScene(): Scene {
  const made = sceneOf(game.value);
  const { step } = currentNode.value;
  if (step.kind !== "play") return made;
  const { point, colour } = step;
  made.cells[point.y * made.width + point.x] = 0;
  const ghost = { stones: [{ ...point, colour, text: "?" }] };
  const overlay = mergeOverlays(ghost, remark.value?.overlay);
  return { ...made, turn: colour, last: null, winning: [], forbidden: [], overlay };
}
