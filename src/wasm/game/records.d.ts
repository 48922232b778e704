export type WrittenFormat = "sgf" | "psq" | "moves" | "diagram";
export type ReadFormat = WrittenFormat | "rec" | "playok" | "renlib" | "link";

/** These fill in what a record omits. One side alone stands for a square. */
export interface ReadOptions {
  width?: number;
  height?: number;
  k?: number;
  rule?: Rule;
}

export type Warning = { message: string } & (
  | {
      code: "bad-move";
      number: number;
      move: string;
      reason: "unreadable" | "off-board" | "occupied" | "game-over" | "must-choose" | "not-allowed";
    }
  | { code: "bad-stone" | "title"; text: string }
  | { code: "cut-off" | "moves-differ" }
);

export interface Report {
  format: ReadFormat;
  /** What the record does not state. */
  assumed: ("size" | "rule")[];
  /** The first twenty. */
  warnings: Warning[];
  moreWarnings: number;
}

/** What `Game.read` and `write` throw, besides the errors of bad options. */
export type RecordError = Error &
  (
    | { code: "empty-record" | "too-large" | "too-many-nodes" | "too-many-games" }
    | { code: "damaged-link" | "newer-link" }
    | { code: "unknown-format" | "bad-board" | "bad-format"; value: string | null }
    | { code: "cannot-write"; reason: "setup" | "pass" }
  );
