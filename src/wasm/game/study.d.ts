/** SGF's keys for the title, the players and the date. */
export type InfoKey = "GN" | "PB" | "PW" | "DT";

export interface Summary extends Rules {
  /** Each is empty where the record does not say. */
  title: string;
  black: string;
  white: string;
  date: string;
  result: Stone | "draw" | null;
  /** In the main line. */
  moves: number;
}

export interface StudyNode {
  id: number;
  kind:
    | "start"
    | "play"
    | "pass"
    | "setup"
    | "note"
    | "offered"
    | Stone
    | "add-two"
    | "offer"
    | `${number}`;
  /** The number of this move, where it is one. */
  number: number;
  colour: Stone | null;
  point: Point | null;
  /** Whether the tree has another move in its place. */
  forks: boolean;
  commented: boolean;
}

export interface StudyMark extends Point {
  shape: "label" | "cross" | "triangle" | "ring" | "square";
  text: string;
}

export interface StudyView {
  /** The save of the line up to the cursor: small, however large the tree is. */
  position: string;
  node: number;
  /** The current line, before and after the cursor. */
  line: StudyNode[];
  /** The known continuations, the main one first. */
  next: StudyNode[];
  marks: StudyMark[];
  comment: string;
  onMainLine: boolean;
  canRestore: boolean;
  summary: Summary;
}
