// The large module on the page's own thread, for records. Reach this file only through import().
// Games pass between the two modules as `save()` and `Game.load()`.
import { fullUrl } from "wuziqi:assets";
import init from "../../pkg/full/wuziqi";
import { once } from "../lib/once";
import { downloadWasm } from "./download";

export * from "../../pkg/full/wuziqi";

export const loadFull = once(async () => {
  await init({ module_or_path: await downloadWasm(fullUrl()) });
});
