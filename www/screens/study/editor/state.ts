// The position editor: a draft, the ones before it, and a copy that outlasts the page.
import { computed } from "@preact/signals";
import { keepGame } from "../../../store/games/open-game";
import { studyDraft } from "../../../store/things/study";
import { open } from "../../../ui/navigation";
import { complain, warn } from "../../../ui/notice";
import type { Point, Scene } from "../../../view/scene";
import type { Brush, Draft, DraftEdit, DraftView } from "../../../wasm/full";
import { resetBy } from "../scoped";
import { browse, isReplacing, notice, openBoard, record, view, visit } from "../state";
import { t } from "../words";

interface History {
  shown: DraftView;
  earlier: DraftView[];
  later: DraftView[];
  /** Whether the first draft is already the user's own work. */
  isResumed: boolean;
}

export const history = resetBy<History | undefined>(visit, undefined);
export const brush = resetBy<Brush>(visit, "alternate");
export const isEditing = computed(() => history.value !== undefined);
/** What was left in the editor without pressing Done or Cancel. */
export const unfinished = computed(() => studyDraft.value.left);

/** Whether leaving would lose anything. */
export function isChanged({ shown, earlier, isResumed }: History): boolean {
  return isResumed || !isSame(shown, earlier[0] ?? shown);
}

function isSame(one: DraftView, other: DraftView): boolean {
  return JSON.stringify(one.draft) === JSON.stringify(other.draft);
}

let queue: Promise<unknown> = Promise.resolve();

/** Each change starts from the one before, however fast the taps come. */
function inTurn(change: (now?: History) => History | undefined | Promise<History | undefined>) {
  const own = history.current;
  const place = { game: record.value.id, way: view.value.way };
  const run = async () => {
    const before = own.peek();
    const now = await change(before);
    if (now === before) return;
    own.value = now;
    studyDraft.set(now && isChanged(now) ? { left: { ...place, draft: now.shown.draft } } : {});
  };
  queue = queue.then(run).catch(complain);
  return queue;
}

/** With `again` it edits the set-up that the game already has. */
export function startEditing(again: boolean, resumed?: Draft) {
  const game = record.value;
  isReplacing.value = false;
  return inTurn(async () => {
    const taken = resumed && (await game.query("editDraft", resumed, undefined));
    const shown = taken ?? ((await game.query("draft", again)) as DraftView);
    return { shown, earlier: [], later: [], isResumed: Boolean(taken) };
  });
}

export function editDraft(change: DraftEdit) {
  const game = record.value;
  return inTurn(async (now) => {
    const shown = now && (await game.query("editDraft", now.shown.draft, change));
    if (!shown || isSame(shown, now.shown)) return now;
    return { ...now, shown, earlier: [...now.earlier, now.shown], later: [] };
  });
}

export function put(point: Point) {
  return editDraft({ kind: "put", point, brush: brush.value });
}

export function undo() {
  return inTurn((now) => {
    const shown = now?.earlier.at(-1);
    if (!now || !shown) return now;
    return { ...now, shown, earlier: now.earlier.slice(0, -1), later: [now.shown, ...now.later] };
  });
}

export function redo() {
  return inTurn((now) => {
    const [shown, ...later] = now?.later ?? [];
    return now && shown ? { ...now, shown, earlier: [...now.earlier, now.shown], later } : now;
  });
}

export function discard() {
  return inTurn(() => undefined);
}

/** The draft is let go only once a game holds it. */
export async function finish() {
  const [game, started] = [record.value, visit.value];
  let goOn = () => {};
  await inTurn(async (now) => {
    const draft = now?.shown.draft;
    if (draft?.again) notice.value = (await game.edit({ kind: "set-up", draft })).notice;
    else if (draft) {
      const save = await game.query("gameOfDraft", draft);
      // An empty board is not kept until something is done on it, like any other.
      const id = draft.cells.some(Boolean) && (await keepGame(save));
      goOn = () => (id ? open("study", { params: { game: id } }) : openBoard(save));
    }
    return undefined;
  });
  if (!started.isOver) goOn();
}

export function scene(): Scene {
  const { width, height, cells, turn } = (history.value as History).shown.draft;
  const carried = { alternate: turn, black: "black", white: "white", erase: null } as const;
  const empty = { last: null, numbers: [], winning: [], forbidden: [] };
  return { width, height, cells: Uint8Array.from(cells), turn: carried[brush.value], ...empty };
}

/** Stones that were left in the editor wait for the user. Returns what withdraws the offer. */
export function offerUnfinished(wasEditing: boolean): () => void {
  if (!unfinished.value) return () => {};
  const { game, way, draft } = unfinished.value;
  const isHere = !draft.again || game === record.value.id;
  const resume = async () => {
    if (draft.again) await browse({ kind: "way", way });
    await startEditing(draft.again, draft);
  };
  if (wasEditing && isHere) {
    resume();
    return () => {};
  }
  const run = isHere ? resume : () => open("study", { params: { game, edit: "1" } });
  return warn(t("unfinishedDraft"), { label: t("continueDraft"), run });
}
