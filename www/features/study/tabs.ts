// The tabs of the study board's panel that follow Moves, in order.
import type { MakeTab } from "./tab";

export const TABS: MakeTab[] = [];
