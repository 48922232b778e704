// One round of a live game, as the Play screen's match sees it.
import type { Referee } from "../../play/match";
import type { Table } from "../../wasm/play";
import { Session, type SessionView } from "../../wasm/play";

/** It holds a copy, so that it still shows this round when the table has gone on to the next. */
export class Round implements Referee {
  private copy: Session;
  private shown: SessionView;

  constructor(
    table: Table,
    readonly apply: Referee["apply"],
  ) {
    this.copy = Session.load(table.save()) as Session;
    this.shown = table.view();
  }

  /** Takes in a save of this round. Returns whether that changed anything. */
  update(save: string, view?: SessionView): boolean {
    if (save === this.save() && JSON.stringify(view) === JSON.stringify(this.shown)) return false;
    this.copy.free();
    this.copy = Session.load(save) as Session;
    this.shown = view ?? this.copy.view();
    return true;
  }

  view() {
    return this.shown;
  }

  terms() {
    return this.copy.terms();
  }

  game() {
    return this.copy.game();
  }

  link() {
    return this.copy.link();
  }

  save() {
    return this.copy.save();
  }
}
