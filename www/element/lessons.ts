// All that comes with the lesson module, in one download.
export { loadLesson as load } from "../wasm/lesson";
export { diagramMode } from "./diagram-mode";
export { readAttributes, readRecord } from "./read-games";
export { ReplayMode } from "./replay-mode";
