// What can be done to some games of My games, or to a collection. Each says what it did.
import { download } from "../../lib/dom";
import { words } from "../../locales/text";
import { ask, start } from "../../store/games/client";
import { removeFromProgress } from "../../store/games/played";
import type { Collection, Progress } from "../../store/types";
import { complain, notify, warn } from "../../ui/notice";
import { counted } from "./describe";
import { listing, query, refresh, selection } from "./state";

const t = words("games");

/** Changes the games, ends the selection, and shows the outcome. */
async function act(work: () => Promise<unknown>) {
  try {
    await work();
    selection.value = undefined;
  } catch (error) {
    complain(error);
  }
  await refresh();
}

function sayBinned(ids: string[], undo: () => Promise<unknown>) {
  notify(t("deleted", counted(ids.length)), { label: t("undo"), run: () => act(undo) });
}

export function toBin(ids: string[]) {
  return act(async () => {
    await ask("bin", ids);
    sayBinned(ids, () => ask("bringBack", ids));
  });
}

export function removeCollection({ id }: Collection) {
  return act(async () => {
    const ids = await ask("removeCollection", id);
    sayBinned(ids, () => Promise.all([ask("restoreCollection", id), ask("bringBack", ids)]));
  });
}

export function bringBack(ids: string[]) {
  return act(async () => {
    await ask("bringBack", ids);
    notify(t("broughtBack", counted(ids.length)));
  });
}

export function erase(ids: string[]) {
  return act(() => ask("erase", ids));
}

/** To a collection by its id, to none, or by a name: to the one that has it, or else a new one. */
export function move(ids: string[], to: { id?: string; name?: string }) {
  return act(async () => {
    const known = listing.value?.folders.collections.find(({ name }) => name === to.name);
    await ask("move", ids, to.name ? (known ?? (await ask("nameCollection", to.name))).id : to.id);
    notify(t("moved", counted(ids.length)));
  });
}

export function rename({ id }: Collection, name: string) {
  return act(() => ask("nameCollection", name, id));
}

export function stopPlaying(id: string) {
  notify(t("removed"), { label: t("undo"), run: removeFromProgress(id) });
}

export function isAllSelected(): boolean {
  return (selection.value?.size ?? 0) >= (listing.value?.total ?? 0);
}

export async function selectAllOrNone() {
  const ids = isAllSelected() ? [] : await ask("idsOf", query.value).catch(complain);
  if (ids && selection.value) selection.value = new Set(ids);
}

export function exportGames(ids: string[], onProgress: (progress: Progress) => void) {
  const call = start("exportSgf", [ids], onProgress);
  const done = act(async () => {
    const exported = await call.result;
    if (!exported) return;
    if (exported.skipped < ids.length) download("wuziqi-games.sgf", exported.file);
    if (exported.skipped) warn(t("skipped", { count: exported.skipped }));
  });
  return { done, cancel: call.cancel };
}
