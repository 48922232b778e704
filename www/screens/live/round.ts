// One round of a live game, as the Play screen's match sees it.
import type { Referee } from "../../play/match";
import type { Session, Table } from "../../wasm/play";

export class Round implements Referee {
  readonly id: string;
  /** The round as it ended, once the table has gone on to the next. */
  finished?: Session;

  constructor(
    private readonly table: Table,
    readonly apply: Referee["apply"],
  ) {
    this.id = `${table.view().sharedId}`;
  }

  /** A copy in which nobody can act. */
  session(): Session {
    return this.finished ?? this.table.session();
  }

  view() {
    return (this.finished ?? this.table).view();
  }

  game() {
    return (this.finished ?? this.table).game();
  }

  terms() {
    return this.session().terms();
  }

  save() {
    return this.session().save();
  }

  link() {
    return undefined;
  }
}
