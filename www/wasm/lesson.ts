// The module of embedded diagrams, replays and puzzles. It has no session and reads only SGF.
// Reach this file only through import().
import { attributesUrl, lessonUrl } from "wuziqi:assets";
import init from "../../pkg/lesson/wuziqi";
import { once } from "../lib/once";
import { downloadWasm } from "./download";

export type * from "../../pkg/lesson/wuziqi";
export { Game } from "../../pkg/lesson/wuziqi";

/** A page with no record gets the build without that reader. A record that comes later still
 * opens, by the full module. */
export const loadLesson = once(async () => {
  const hasRecord = document.querySelector("wuziqi-board[src], wuziqi-board > script");
  await init({ module_or_path: await downloadWasm(hasRecord ? lessonUrl() : attributesUrl()) });
});
