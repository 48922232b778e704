// What a browser keeps of live games, beside the rounds that are on the library's desk.
import { keysUnder, readText, store, writeText } from "../../lib/store";
import { desk, viewOf } from "../../library/desk";
import { Table } from "../../wasm/play";
import { areSecrets, type Secrets } from "./keys";

const SEAT = "live:";
const HOLDER = "live-tab:";
const FORGET_AFTER_MS = 30 * 86_400_000;

/** A place at a table, as a player or a watcher. */
export interface StoredSeat {
  secrets: Secrets;
  /** A table's `state()`. A visitor has none until the game has arrived. */
  state?: string;
  updated: number;
}

function checkSeat({ secrets, state, updated }: Record<string, unknown>): StoredSeat {
  if (!areSecrets(secrets) || typeof updated !== "number") throw new Error("damaged");
  if (state === undefined) return { secrets, updated };
  const table = typeof state === "string" && Table.restore(state);
  if (!table) throw new Error("damaged");
  table.free();
  return { secrets, updated, state };
}

export const seatStore = (series: string) => store(SEAT + series, 1, checkSeat);

const USUAL = { name: "", sound: true };
const preferences = store("live-settings", 1, ({ name, sound }) => ({
  name: typeof name === "string" ? name : USUAL.name,
  sound: typeof sound === "boolean" ? sound : USUAL.sound,
}));

export const readPreferences = () => preferences.read() ?? USUAL;

export function changePreferences(changes: Partial<typeof USUAL>) {
  preferences.update((stored = USUAL) => ({ ...stored, ...changes }));
}

/** Of a browser's tabs, only the one that last asked for a seat plays in it. */
export class SeatHold {
  private readonly tab = `${Math.random()}`;
  private readonly key: string;
  private isWritten = false;

  constructor(series: string) {
    this.key = HOLDER + series;
  }

  get isFree(): boolean {
    return readText(this.key) === null;
  }

  /** Where storage refuses the note, no other tab can have taken the seat over. */
  get isHeld(): boolean {
    return !this.isWritten || this.isFree || readText(this.key) === this.tab;
  }

  take() {
    this.isWritten = writeText(this.key, this.tab);
  }

  release() {
    if (this.isHeld) writeText(this.key, null);
  }
}

/** Clears the desk of earlier rounds that My games has, and forgets long finished games. */
export function tidy(currentId: string) {
  const played = desk.list();
  for (const series of keysUnder(SEAT).map((key) => key.slice(SEAT.length))) {
    const rounds = played.filter(({ id }) => id.startsWith(`${series}.`));
    const isDone = (round: (typeof rounds)[number]) =>
      round.filed && round.id !== currentId && viewOf(round).ending;
    const isOld = Date.now() - (seatStore(series).read()?.updated ?? Date.now()) > FORGET_AFTER_MS;
    const isForgotten = isOld && rounds.every(isDone);
    for (const round of rounds.slice(isForgotten ? 0 : 1).filter(isDone)) desk.remove(round.id);
    if (!isForgotten) continue;
    writeText(SEAT + series, null);
    writeText(HOLDER + series, null);
  }
}
