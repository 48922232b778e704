// What no first move waits for: live tables, puzzle attempts and the SGF reader. Reach this file
// only through import(). Games pass between the modules as `save()` and `Game.load()`.
export { Game, loadFull as loadExtras, PuzzleAttempt, Table } from "./full";
