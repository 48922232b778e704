// What a browser keeps of live games, beside their rounds.
import { declare, declareKeyed } from "../registry";

export const LONGEST_NAME = 24;
const SECRET = /^[0-9a-f]{32}$/;

/** What one browser holds for one game. Each is 128 bits, in hexadecimal. */
export interface Secrets {
  /** Encrypts every message. */
  watching: string;
  /** Lets its holder ask for the second seat. A link for watching does not hold it. */
  invitation: string | null;
  /** The identity of the host's key. */
  host: string;
  /** The key that signs this browser's messages. */
  device: string;
  /** For a game that a room or the lobby has arranged: the host's name, and the guest's. */
  arranged?: { names: [string, string] };
  /** The room that it is played in, as the address of the page to go back to. */
  room?: { room: string; tab: string };
}

/** A place at a table, as a player or a watcher. */
export interface StoredSeat {
  /** A seat of version 1 names no host, until its game is next opened. */
  secrets: Omit<Secrets, "host"> & { host?: string };
  /** A table's `state()`. A visitor has none until the game has arrived. */
  state?: string;
  isPlayer?: boolean;
  /** Whether a clock may be running, so that the game must be followed even out of sight. */
  isTimed?: boolean;
  updated: number;
}

/** By series. */
export const liveSeats = declareKeyed<StoredSeat>({
  key: "live",
  version: 2,
  parse(data) {
    const seat = data as unknown as StoredSeat;
    const { watching, invitation, host, device } = seat.secrets;
    const secrets = [watching, device, invitation ?? watching, host ?? watching];
    const isSound = secrets.every((secret) => SECRET.test(secret));
    if (!isSound || typeof (seat.state ?? "") !== "string" || typeof seat.updated !== "number") {
      throw new Error("This is no seat.");
    }
    return seat;
  },
  // A player who has opened their own game on a new device, and only watches it there, gets the seat.
  merge(mine, theirs) {
    const watches = (seat: StoredSeat) => Boolean(seat.secrets.host) && !seat.isPlayer;
    if (watches(mine) !== watches(theirs)) return watches(mine) ? theirs : mine;
    return mine.updated > theirs.updated ? mine : theirs;
  },
});

export const liveSettings = declare({
  key: "live-settings",
  version: 1,
  initial: { name: "", sound: true },
  parse: ({ name, sound }) => ({
    name: typeof name === "string" ? name : "",
    sound: sound !== false,
  }),
});
