// What a browser keeps of live games, beside their rounds.
import { declare, declareKeyed } from "../registry";

/** A place at a table, as a player or a watcher. */
export interface StoredSeat {
  secrets: { watching: string; invitation: string | null; device: string };
  /** A table's `state()`. A visitor has none until the game has arrived. */
  state?: string;
  updated: number;
}

/** By series. */
export const liveSeats = declareKeyed<StoredSeat>({
  key: "live",
  version: 1,
  parse(data) {
    const { secrets, state, updated } = data as unknown as StoredSeat;
    const texts = [secrets.watching, secrets.device, secrets.invitation ?? "", state ?? ""];
    if (!texts.every((text) => typeof text === "string") || typeof updated !== "number") {
      throw new Error("This is no seat.");
    }
    return state === undefined ? { secrets, updated } : { secrets, state, updated };
  },
  merge: (mine, theirs) => (mine.updated > theirs.updated ? mine : theirs),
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
