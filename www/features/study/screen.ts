// The study board: one game's position. The tree itself stays in the worker.
import { fill, h } from "../../lib/dom";
import { type OpenGame, openGame } from "../../library/open-game";
import type { PlayHost } from "../../play/host";
import type { Screen } from "../../ui/host";
import { BoardView } from "../../view/board-view";
import { sceneOf } from "../../view/scene-of";
import { Game } from "../../wasm/slim";

export const studyScreen: Screen<PlayHost> = async (root, host, { params, save }) => {
  const opened = await openGame(host, { id: params.game, save });
  const board = new BoardView();
  const show = (view: OpenGame["view"]) => {
    const game = Game.load(view.position);
    board.show(sceneOf(game));
    game.free();
  };
  board.onPick = async (point) => show(await opened.edit({ kind: "point", point }));
  fill(root, h("div", { class: "study" }, board.element));
  show(opened.view);
  const dispose = () => {
    board.dispose();
    opened.close();
  };
  return { update() {}, dispose };
};
