// The rooms that this browser has been in, and the homework that it has opened.
import { declare, declareKeyed } from "../registry";

/** An author's log, as it is published. */
export interface Posting {
  edition: number;
  text: string;
}

export interface StoredRoom {
  /** The link holds this and the organiser's identity. */
  secret: string;
  organiser: string;
  /** The key that signs this browser's messages. */
  device: string;
  /** Whether that key is the organiser's, which no other may replace. */
  isOrganiser?: boolean;
  /** The latest of each author, by identity. */
  logs: Record<string, Posting>;
  /** The last tournament game that has opened by itself. */
  opened?: { key: string; series: string };
  /** The organiser's: the room's rule and clock, as their form has them. */
  choices?: Record<string, string>;
  /** The organiser's: the tournament's finished games as SGF, by key. */
  records: Record<string, string>;
  /** The organiser's: marks that came by link. A key is the homework's id, a space, the pupil's name, a
   * new line and their `pupilId`. */
  handIns: Record<string, string>;
}

/** Any two devices agree on which is the later. */
export function isLater(one: Posting, other?: Posting): boolean {
  return !other || (one.edition - other.edition || Number(one.text > other.text)) > 0;
}

/** By the room's name on the relay. */
export const storedRooms = declareKeyed<StoredRoom>({
  key: "room",
  version: 1,
  parse(data) {
    const room = data as unknown as StoredRoom;
    const keys = [room.secret, room.organiser, room.device];
    const logs = Object.values(room.logs).map(({ text }) => text);
    const texts = [...logs, ...Object.values(room.records), ...Object.values(room.handIns)];
    const isSound = keys.every((key) => /^[0-9a-f]{32}$/.test(key));
    if (!isSound || texts.some((text) => typeof text !== "string")) throw new Error("No room.");
    return room;
  },
  // A backup's key replaces the one that a new device has made on opening the link.
  merge(mine, theirs) {
    const later = Object.entries(mine.logs).filter(([id, log]) => isLater(log, theirs.logs[id]));
    return {
      ...(mine.isOrganiser ? mine : theirs),
      logs: { ...theirs.logs, ...Object.fromEntries(later) },
      records: { ...mine.records, ...theirs.records },
      handIns: { ...theirs.handIns, ...mine.handIns },
    };
  },
});

/** Goes with a hand-in by link. It is empty until the first. */
export const pupilId = declare<{ id: string }>({
  key: "pupil",
  version: 1,
  initial: { id: "" },
  parse: ({ id }) => ({ id: typeof id === "string" ? id : "" }),
});

/** The query of each set's address, the latest first. */
export const openedHomework = declare<{ sets: string[] }>({
  key: "homework",
  version: 1,
  initial: { sets: [] },
  parse: ({ sets }) => ({ sets: (sets as unknown[]).map(String) }),
  merge: (mine, theirs) => ({ sets: [...new Set([...mine.sets, ...theirs.sets])] }),
});
