export { openShare } from "./dialog";
export { lessonScreen } from "./screen";
