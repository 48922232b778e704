// The small module, which is all that a board needs: the game, its session, its saves and links.
import { slimUrl } from "wuziqi:assets";
import init, { type GameFault } from "../../pkg/slim/wuziqi";
import { once } from "../lib/once";
import { downloadWasm } from "./download";

export type * from "../../pkg/slim/wuziqi";
export { Game, Session } from "../../pkg/slim/wuziqi";

/** What `Game` and `Session` throw. */
export type GameError = Error & GameFault;

export const loadSlim = once(async () => {
  await init({ module_or_path: await downloadWasm(slimUrl()) });
});
