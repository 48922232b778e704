// What the coach's jobs take and give. The types are generated from src/coach.

export type {
  Goal,
  Hint,
  Moment,
  Review,
  Risk,
  Row,
  RowKind,
  Slip,
} from "../../pkg/engine/wuziqi";

/** Options with which the worker does not wait for the network's weights. */
export const NO_DOWNLOAD = { level: 5 };
