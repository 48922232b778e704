// What no first move waits for: live tables, puzzle attempts and the SGF reader. Reach this file
// only through import(). Its `Game` only carries a position, by `save()` and `Game.load()`.
import { extrasUrl } from "wuziqi:assets";
import init from "../../pkg/extras/wuziqi";
import { once } from "../lib/once";
import { downloadWasm } from "./download";

export * from "../../pkg/extras/wuziqi";

export const loadExtras = once(async () => {
  await init({ module_or_path: await downloadWasm(extrasUrl()) });
});
