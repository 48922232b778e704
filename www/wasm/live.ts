// The module for live games. Reach this file only through import().
// Games pass between it and the small module as `save()` and `load()`.
import { liveUrl } from "wuziqi:assets";
import init from "../../pkg/live/wuziqi";
import { once } from "../lib/once";
import { downloadWasm } from "./download";

export type * from "../../pkg/live/wuziqi";
export { Game, Table } from "../../pkg/live/wuziqi";

export const loadLive = once(async () => {
  await init({ module_or_path: await downloadWasm(liveUrl()) });
});
