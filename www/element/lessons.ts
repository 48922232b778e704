// All that comes with the lesson module, in one download.
export { loadPlay as load } from "../wasm/play";
export { diagramMode } from "./diagram-mode";
export { readAttributes, readRecord } from "./read-games";
export { ReplayMode } from "./replay-mode";
