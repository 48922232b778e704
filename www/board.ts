// `wuziqi/board`: the game alone, in the smallest module.
import { boardUrl } from "wuziqi:assets";
import start, * as wasm from "../pkg/board/wuziqi";
import type * as api from "./static/board";
import { HeldGames } from "./wasm/held-games";
import { initOnce, needInit } from "./wasm/package";
import { PublicGame } from "./wasm/public-game";

export const init: typeof api.init = initOnce(start, boardUrl);

const games = new HeldGames(wasm.Game.load);

export class Game extends PublicGame {
  constructor(options?: api.GameOptions) {
    needInit();
    const held = games.hold(() => new wasm.Game(options));
    super(() => games.use(held));
  }
}
