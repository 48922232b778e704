// The lists of My games to choose from, and the buttons for the one that is shown.
import { h } from "../../lib/dom";
import { counted } from "../../library/describe";
import { gamesText as t } from "../../locales/text";
import type { MaybeAction } from "../../ui/buttons";
import { ICONS as SHARED_ICONS } from "../../ui/icons";
import * as actions from "./actions";
import { ICONS } from "./icons";
import { type GamesState, PLAYING } from "./state";

export interface PlaceChoice {
  place: string;
  name: string;
  count: number;
}

/** A list with nothing in it is left out, unless it is a collection or is being shown. */
export function placesOf(state: GamesState, playing: number): PlaceChoice[] {
  const { lang } = state.host;
  const { counts = {}, collections = [] } = state.listing?.places ?? {};
  const all: Record<string, number | undefined> = { ...counts, [PLAYING]: playing };
  const choice = (place: string, name: string) => ({ place, name, count: all[place] ?? 0 });
  const ifAny = (place: string, name: string) =>
    all[place] || place === state.place ? [choice(place, name)] : [];
  return [
    choice("games", t(lang, "placeGames")),
    ...ifAny(PLAYING, t(lang, "placePlaying")),
    ...ifAny("libraries", t(lang, "placeLibraries")),
    ...collections.map((it) => choice(it.id, actions.nameOfCollection(state, it))),
    ...(all.all === all.games && state.place !== "all" ? [] : ifAny("all", t(lang, "placeAll"))),
    ...ifAny("bin", t(lang, "placeBin")),
  ];
}

export function placeButton(state: GamesState, { place, name, count }: PlaceChoice): HTMLElement {
  const onclick = () => state.want({ in: place, sort: undefined });
  const current = place === state.place && "true";
  return h(
    "button",
    { type: "button", "data-id": place, "aria-current": current, title: name, onclick },
    h("span", {}, name),
    h("small", {}, counted(state.host.lang, count).number),
  );
}

export function listActions(state: GamesState): MaybeAction[] {
  const { host, listing, selection, place } = state;
  const { lang } = host;
  if (!listing || place === PLAYING) return [];
  const withAll = (use: (ids: string[]) => void, query = state.query) =>
    state.ask("idsOf", query).then(use, (error) => host.complain(error));
  if (selection) {
    const isAll = selection.size >= listing.total;
    const all = () => withAll((ids) => state.select(new Set(isAll ? [] : ids)));
    return [
      { label: t(lang, isAll ? "selectNone" : "selectAll"), run: all },
      { label: t(lang, "done"), run: () => state.select(undefined) },
    ];
  }
  const collection = listing.places.collections.find(({ id }) => id === place);
  const emptyBin = () => withAll((ids) => actions.erase(state, ids), { place });
  return [
    listing.total > 0 && { label: t(lang, "select"), run: () => state.select(new Set()) },
    collection && { label: t(lang, "rename"), run: () => actions.rename(state, collection) },
    collection && {
      label: t(lang, "deleteCollection"),
      run: () => actions.removeCollection(state, collection),
    },
    place === "bin" && listing.total > 0 && { label: t(lang, "emptyBin"), run: emptyBin },
  ];
}

export function selectionActions(state: GamesState): MaybeAction[] {
  const { lang } = state.host;
  const ids = [...(state.selection ?? [])];
  const action = (label: string, icon: string, run: typeof actions.toBin, destructive = false) => {
    return { label, icon, destructive, run: () => run(state, ids), disabled: ids.length === 0 };
  };
  const isBin = state.place === "bin";
  return [
    isBin
      ? action(t(lang, "bringBack"), SHARED_ICONS.undo, actions.bringBack)
      : action(t(lang, "move"), ICONS.move, actions.move),
    action(t(lang, "export"), ICONS.backup, actions.exportGames),
    isBin
      ? action(t(lang, "erase"), ICONS.bin, actions.erase, true)
      : action(t(lang, "delete"), ICONS.bin, actions.toBin, true),
  ];
}
