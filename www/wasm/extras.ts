// What no first move waits for: live tables, puzzle attempts and the SGF reader. Reach this file
// only through import(). Games pass between the modules as `save()` and `Game.load()`.

export type {
  AttemptAction,
  AttemptEvent,
  AttemptRequest,
  AttemptTerms,
  AttemptView,
  Clue,
  Fork,
  Goal,
  Hint,
  Judgement,
  Phrase,
  Said,
  Standing,
  TableView,
  Topic,
} from "./full";
export { Game, loadFull as loadExtras, PuzzleAttempt, Table } from "./full";
