// The small module, which is all that a board needs: the game, its saves and its links.
import { slimUrl } from "wuziqi:assets";
import init from "../../pkg/slim/wuziqi";
import { once } from "../lib/once";
import { downloadWasm } from "./download";

export type { Choice, GameError, GameOptions, Rule, Seat } from "../../pkg/slim/wuziqi";
export { Game } from "../../pkg/slim/wuziqi";

export const loadSlim = once(async () => {
  await init({ module_or_path: await downloadWasm(slimUrl()) });
});
