// All of the page that the store's tests use. browser.mjs runs a fresh copy of it for each tab.
export * as keeping from "../../../www/screens/play/keeping";
export { countResult } from "../../../www/screens/play/results";
export { backUp, restore } from "../../../www/store/games/backup";
export { ask, start, worker } from "../../../www/store/games/client";
export { leftovers } from "../../../www/store/games/leftovers";
export { keepGame, openGame } from "../../../www/store/games/open-game";
export { gamesInProgress } from "../../../www/store/games/played";
export { rescue } from "../../../www/store/games/rescue";
export { onStoreNotice } from "../../../www/store/news";
export { flush, isAtRisk, isNotSaving, recover } from "../../../www/store/outbox";
export { declarationOf, storedThings, thingAt } from "../../../www/store/registry";
export { openGames } from "../../../www/store/start";
