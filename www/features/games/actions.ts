// What can be done to some games of My games, or to a collection.
import { download, h } from "../../lib/dom";
import { linkOf, startCall } from "../../library/client";
import { counted } from "../../library/describe";
import { openGame } from "../../library/open-game";
import type { Collection } from "../../library/worker/types";
import { gamesText as t } from "../../locales/text";
import { confirmAction, field, openDialog, select } from "../../ui/dialog";
import { openDetails } from "./details";
import { ProgressBar } from "./progress";
import type { GamesState } from "./state";

const NEW = "new";

export function nameOfCollection({ host }: GamesState, { name }: Collection): string {
  return name || t(host.lang, "unnamedCollection");
}

/** Does something to the library, ends the selection, and shows the outcome. */
export function act(state: GamesState, work: () => Promise<unknown>) {
  work()
    .then(() => state.select(undefined))
    .catch((error) => state.host.complain(error))
    .finally(() => state.refresh());
}

export function toBin(state: GamesState, ids: string[]) {
  const { host, ask } = state;
  act(state, async () => {
    await ask("bin", ids);
    const undo = {
      label: t(host.lang, "undo"),
      run: () => act(state, () => linkOf(host).bringBack(ids)),
    };
    host.notify(t(host.lang, "deleted", counted(host.lang, ids.length)), undo);
  });
}

export function bringBack(state: GamesState, ids: string[]) {
  const { host } = state;
  act(state, async () => {
    await linkOf(host).bringBack(ids);
    host.notify(t(host.lang, "broughtBack", counted(host.lang, ids.length)));
  });
}

export function erase(state: GamesState, ids: string[]) {
  const { lang } = state.host;
  const question = t(lang, "eraseQuestion", counted(lang, ids.length));
  confirmAction(lang, question, t(lang, "erase"), () => act(state, () => state.ask("erase", ids)));
}

export function exportGames(state: GamesState, ids: string[]) {
  const { host } = state;
  const bar = new ProgressBar(host.lang, t(host.lang, "exporting"));
  const call = startCall(host, "exportSgf", [ids], bar.show);
  const dialog = openDialog(host.lang, t(host.lang, "export"), bar.element);
  dialog.addEventListener("close", call.cancel);
  act(state, async () => {
    const exported = await call.result.finally(() => dialog.close());
    if (!exported) return;
    if (exported.skipped < ids.length) download("wuziqi-games.sgf", exported.file);
    if (exported.skipped) host.warn(t(host.lang, "skipped", { count: exported.skipped }));
  });
}

function openForm(
  state: GamesState,
  title: string,
  label: string,
  fields: Node[],
  run: () => Promise<unknown>,
) {
  const onsubmit = (event: SubmitEvent) => {
    event.preventDefault();
    dialog.close();
    act(state, run);
  };
  const submit = h("div", { class: "actions" }, h("button", { class: "primary" }, label));
  const form = h("form", { class: "games-form", onsubmit }, ...fields, submit);
  const dialog = openDialog(state.host.lang, title, form);
}

function nameInput(value = "") {
  return h("input", { name: "name", value, required: true, pattern: ".*\\S.*", maxlength: 120 });
}

export function move(state: GamesState, ids: string[]) {
  const { lang } = state.host;
  const collections = state.listing?.places.collections ?? [];
  const choices = collections.map((it) => [it.id, nameOfCollection(state, it)] as const);
  const where = select(
    "collection",
    [[NEW, t(lang, "newCollection")], ...choices, ["", t(lang, "noCollection")]],
    NEW,
  );
  const name = nameInput();
  const nameField = field(t(lang, "collectionName"), name);
  where.addEventListener("change", () => {
    name.disabled = where.value !== NEW;
    nameField.hidden = name.disabled;
  });
  const fields = [field(t(lang, "collection"), where), nameField];
  openForm(state, t(lang, "moveTitle"), t(lang, "move"), fields, async () => {
    const made = where.value === NEW && (await state.ask("nameCollection", name.value.trim()));
    await state.ask("move", ids, made ? made.id : where.value || undefined);
    state.host.notify(t(lang, "moved", counted(lang, ids.length)));
  });
}

export function rename(state: GamesState, { id, name }: Collection) {
  const { lang } = state.host;
  const input = nameInput(name);
  const run = () => state.ask("nameCollection", input.value.trim(), id);
  openForm(
    state,
    t(lang, "rename"),
    t(lang, "save"),
    [field(t(lang, "collectionName"), input)],
    run,
  );
}

export function removeCollection(state: GamesState, { id, name }: Collection) {
  const { host } = state;
  act(state, async () => {
    const ids = await state.ask("removeCollection", id);
    const putBack = async () => {
      await state.ask("nameCollection", name, id);
      await state.ask("move", ids, id);
    };
    const undo = { label: t(host.lang, "undo"), run: () => act(state, putBack) };
    host.notify(t(host.lang, "deleted", counted(host.lang, ids.length)), undo);
  });
}

export function editDetails(state: GamesState, id: string) {
  act(state, async () => {
    const game = await openGame(state.host, { id });
    openDetails(state.host, game, () => state.refresh()).addEventListener("close", () =>
      game.close(),
    );
  });
}
