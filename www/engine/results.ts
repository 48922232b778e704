// What the engine's own jobs take and give. The types are generated from src/wasm/engine.
export type {
  AnalyseOptions,
  Analysis,
  Candidate,
  Defence,
  Defences,
  ProofOptions,
  ProofStep,
  SearchResult,
  SolveOptions,
  SolveResult,
} from "../../pkg/engine/wuziqi";
