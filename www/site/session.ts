import { changesSession, Match } from "../play/match";
import type { Session } from "../wasm/slim";
import type { TabSave } from "./saves";

/** The Play screen's match, with its place in storage. */
export class KeptMatch {
  readonly match: Match;
  /** Whether the last attempt to save worked. */
  saved = true;

  constructor(
    session: Session,
    readonly place: TabSave,
  ) {
    this.match = new Match(session);
    this.match.listen((event) => changesSession(event) && this.save());
  }

  save() {
    this.saved = this.place.write({ save: this.match.session.save(), updated: Date.now() });
  }
}
