// The tabs of the study board's panel that follow Moves, in order.
import { ExplorerTab } from "../explorer/tab";
import { AnalysisTab } from "./analysis/tab";
import { DrawTab } from "./draw-tab";
import { ReviewTab } from "./review/tab";
import { SolverTab } from "./solver/tab";
import type { MakeTab } from "./tab";

export const TABS: MakeTab[] = [
  (host) => new AnalysisTab(host),
  (host) => new ExplorerTab(host),
  (host) => new SolverTab(host),
  (host) => new ReviewTab(host),
  (host) => new DrawTab(host),
];
