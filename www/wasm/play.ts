// What a page needs at once: matches, live tables, puzzle attempts, marks and flawless SGF.
import { playUrl } from "wuziqi:assets";
import init, { type GameFault } from "../../pkg/play/wuziqi";
import { once } from "../lib/once";
import { downloadWasm } from "./download";

export * from "../../pkg/play/wuziqi";

/** What `Game` and `Session` throw. */
export type GameError = Error & GameFault;

export const loadPlay = once(async () => {
  await init({ module_or_path: await downloadWasm(playUrl()) });
});
