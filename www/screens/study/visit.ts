// Opening a game on the study board, and keeping the address and the title in step with it.
import { batch, computed, effect, untracked } from "@preact/signals";
import { codeOf } from "../../lib/errors";
import { lang } from "../../locales/text";
import { openingTitle } from "../../play/lists";
import { type OpenGame, openGame } from "../../store/games/open-game";
import { NEW_ID, randomId } from "../../store/ids";
import * as navigation from "../../ui/navigation";
import { complain } from "../../ui/notice";
import { Game, type GameOptions } from "../../wasm/play";
import { nameOfGame } from "../games/describe";
import { stoneSound } from "../play/sound";
import { tabs } from "./board";
import { isEditing, offerUnfinished } from "./editor/state";
import { chosenTab, currentNode, game, record, TABS, view, visit } from "./state";
import { t } from "./words";

/** With no game to open, it is an empty board under the rules of the game last played. */
export async function openRecord(input: navigation.ScreenProps, played: GameOptions) {
  const { width, height, k, rule } = played;
  const empty = new Game({ width, height, k, rule }).save();
  const newId = NEW_ID + randomId();
  const { game: id = input.save ? undefined : newId, at } = input.params;
  const save = input.save ?? (id?.startsWith(NEW_ID) ? empty : undefined);
  const opened = await openGame({ id, save }).catch((error) => {
    if (codeOf(error) !== "gone") throw error;
    // The bar leads back to the last game studied, which may have been deleted since.
    complain(error);
    return openGame({ id: newId, save: empty });
  });
  const way = at ?? (opened.view.peek().row.isLibrary ? "0" : undefined);
  if (way) await opened.browse({ kind: "way", way });
  // Play hands its game over, and the copy that is here may have been left at another move.
  else if (input.save && id) await opened.browse({ kind: "played" });
  return opened;
}

/** Puts the game on the board. Returns the function that ends the visit, and all its work. */
export function begin(opened: OpenGame, { params, save }: navigation.ScreenProps): () => void {
  const own = { record: opened, isOver: false };
  batch(() => {
    visit.value = own;
    chosenTab.value = TABS.find((name) => name === params.tab) ?? "moves";
  });
  const endings = [
    offerUnfinished(Boolean(params.edit)),
    ...Object.values(tabs).flatMap((tab) => tab.start?.() ?? []),
    followAddress(save),
    effect(showTitle),
    soundStones(),
  ];
  return () => {
    own.isOver = true;
    for (const end of endings) end();
    opened.close();
  };
}

function followAddress(given?: string): () => void {
  const { key } = navigation.visit.peek();
  const { width, height, k, rule } = game.value.options();
  const save = given ?? new Game({ width, height, k, rule }).save();
  // As text, so that typing a comment does not use up the browser's allowance of address changes.
  const query = computed(() => {
    const { id } = record.value;
    const { isFiled, tried, way } = view.value;
    // Such a board has no address, so that it has the next game's rules when the user returns.
    const isUntouched = !given && id.startsWith(NEW_ID) && !isFiled && tried.length === 0;
    return JSON.stringify({
      ...(!isUntouched && { game: id, at: way }),
      ...(chosenTab.value !== "moves" && { tab: chosenTab.value }),
      ...(isEditing.value && { edit: "1" }),
    });
  });
  return effect(() => {
    const params: navigation.Params = JSON.parse(query.value);
    if (navigation.visit.peek().key !== key) return;
    untracked(() => {
      navigation.setParams(params);
      if (!given) navigation.remember(params.game?.startsWith(NEW_ID) ? { save } : {});
    });
  });
}

function showTitle() {
  const { row } = view.value;
  const name = row.black || row.white || row.title ? nameOfGame(row) : t("title");
  const opening = openingTitle(lang.value, game.value.details().named);
  navigation.title.value = [name, opening].filter(Boolean).join(" · ");
}

function soundStones(): () => void {
  let before = currentNode.value.number;
  return currentNode.subscribe(({ number }) => {
    if (number === before + 1) stoneSound();
    before = number;
  });
}
