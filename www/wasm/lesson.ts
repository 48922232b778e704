// The module of embedded diagrams, replays and puzzles. It has no session and reads only SGF.
// Reach this file only through import().
import { lessonUrl } from "wuziqi:assets";
import init from "../../pkg/lesson/wuziqi";
import { once } from "../lib/once";
import { downloadWasm } from "./download";

export type * from "../../pkg/lesson/wuziqi";
export { Game } from "../../pkg/lesson/wuziqi";

export const loadLesson = once(async () => {
  await init({ module_or_path: await downloadWasm(lessonUrl()) });
});
