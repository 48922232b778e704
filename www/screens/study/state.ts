// The game on the study board, and what can be done to it. Its tree stays in the store's worker.
import { computed, type Signal, signal } from "@preact/signals";
import { spendTap } from "../../lib/double-tap";
import type { OpenGame } from "../../store/games/open-game";
import { NEW_ID, randomId } from "../../store/ids";
import { open } from "../../ui/navigation";
import { complain } from "../../ui/notice";
import { viewOptions } from "../../ui/settings";
import type { Overlay, Point } from "../../view/scene";
import type { Browse, Crop, Edit, Notice, StudyNode } from "../../wasm/full";
import { Game } from "../../wasm/play";
import { keptBy, resetBy } from "./scoped";

export const TABS = ["moves", "analysis", "explorer", "solver", "review", "draw"] as const;
export type TabName = (typeof TABS)[number];

export interface TabOverlay extends Overlay {
  /** It takes the place of every other mark, and of the move numbers. */
  alone?: boolean;
  /** The record is shown as a reader will see it, without its known continuations. */
  plain?: boolean;
  /** A picked point will not become a stone, so the pointer carries none. */
  pointing?: boolean;
  /** In place of the record's own crop. Null shows the whole board. */
  crop?: Crop | null;
}

/** A tab's part in the board. Only the open tab is offered input. */
export interface Tab {
  /** Starts its work in the background, and returns what ends each piece of it. */
  start?(): (() => void)[];
  overlay(): TabOverlay;
  /** Returns true to keep the point from being played. */
  pick?(point: Point): boolean;
  /** Likewise for a step. Infinity goes to an end. */
  step?(by: number): boolean;
  escape?(): void;
}

/** Set by `begin` before anything else here is read. What lasts for one visit is scoped by it. */
export const visit = signal() as Signal<{ record: OpenGame; isOver?: boolean }>;
export const record = computed(() => visit.value.record);
export const view = computed(() => record.value.view.value);
/** The save of the line up to the cursor. */
export const line = computed(() => view.value.position);
export const game = computed(() => Game.load(line.value));
export const options = computed(() => viewOptions(game.value.options()));
export const turn = computed(() => game.value.status().turn);
export const isOver = computed(() => Boolean(game.value.status().result));
/** The offers are then lettered on the board, and a disc would hide that. */
export const isSelecting = computed(() => game.value.opening()?.step === "select");
export const currentNode = computed(() => view.value.rows[view.value.cursor]?.node as StudyNode);

/** The same whatever the order of the moves. Stored drills depend on its form. */
export const stonesKey = computed(() => {
  const { width, k, rule } = game.value.options();
  const step = game.value.opening()?.step;
  return [width, k, rule, turn.value, step, game.value.cells().join("")].join();
});
export const positionKey = computed(() => stonesKey.value + JSON.stringify(game.value.opening()));

/** A value for each position, or for each `detail` of one, until the board is left. */
export function perPosition<Value>(initial: Value, detail: () => string = () => "") {
  const key = computed(() => positionKey.value + detail());
  return keptBy(visit, key, initial);
}

/** The tree then has a column of its own, and no tab. */
export const isWide = signal(false);
export const chosenTab = resetBy<TabName>(visit, "moves");
export const openTab = computed(() =>
  isWide.value && chosenTab.value === "moves" ? "analysis" : chosenTab.value,
);
/** What stands above the tree: the box for typed moves, or the search of the comments. */
export const prompt = resetBy<"type" | "search" | undefined>(visit, undefined);
const place = computed(() => [visit.value, line.value]);
/** Whether the next point picked replaces the cursor's move. */
export const isReplacing = resetBy(place, false);
/** What the last edit had to say. It takes the status line's place until the next step. */
export const notice = resetBy<Notice | undefined>(place, undefined);

let moving = 0;

/** Whether the worker's cursor may already be elsewhere than the position on show. */
export function isMoving(): boolean {
  return moving > 0;
}

async function send(answer: Promise<{ notice?: Notice }>, mayMove = true) {
  const sentFrom = visit.peek();
  moving += Number(mayMove);
  try {
    const { notice: said } = await answer;
    if (sentFrom === visit.peek()) notice.value = said;
    return said;
  } catch (error) {
    complain(error);
    return undefined;
  } finally {
    moving -= Number(mayMove);
  }
}

export function browse(to: Browse) {
  return send(record.value.browse(to));
}

export function goTo(id: number) {
  return browse({ kind: "node", id });
}

/** Resolves with why the edit was refused, or what else it did. */
export function edit(change: Edit): Promise<Notice | undefined> {
  if (change.kind === "remove") spendTap();
  return send(record.value.edit(change), change.kind !== "comment");
}

/** Moves are added only to a game of My games, and not while the user is looking a position up. */
export function move(step: Edit): Promise<Notice | undefined> {
  const { row, isFiled } = view.value;
  const lookUp = row.isLibrary || openTab.value === "explorer";
  return edit(lookUp || !isFiled ? { kind: "try", edit: step, lookUp } : step);
}

export function play({ x, y }: Point) {
  return move({ kind: "point", point: { x, y } });
}

export function toggleReplacing() {
  isReplacing.value = !isReplacing.value;
  notice.value = undefined;
}

/** Opens a prompt where the tree is on show, or closes it if it is open. */
export function togglePrompt(which: "type" | "search") {
  const isShown = prompt.value === which && (isWide.value || openTab.value === "moves");
  prompt.value = isShown ? undefined : which;
  if (!isWide.value) chosenTab.value = "moves";
}

export function pointOf({ step }: StudyNode): Point | undefined {
  return "point" in step ? step.point : undefined;
}

/** It has an id of its own, so that it is never taken for a kept game that began the same way. */
export function openBoard(save: string, tab?: TabName) {
  open("study", { save, params: { game: NEW_ID + randomId(), ...(tab && { tab }) } });
}
