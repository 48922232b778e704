// The study board: one game's position. The tree itself stays in the worker.
import { fill, h } from "../../lib/dom";
import { connect } from "../../library/client";
import type { Source, View } from "../../library/worker/types";
import type { PlayHost } from "../../play/host";
import type { Screen } from "../../ui/host";
import { BoardView } from "../../view/board-view";
import { sceneOf } from "../../view/scene-of";
import { Game } from "../../wasm/slim";

export const studyScreen: Screen<PlayHost> = async (root, host, { data, save }) => {
  const ask = connect(host);
  const board = new BoardView();
  const show = (view: View) => {
    const game = Game.load(view.position);
    board.show(sceneOf(game));
    game.free();
  };
  board.onPick = async (point) => show(await ask("edit", { kind: "point", point }));
  fill(root, h("div", { class: "study" }, board.element));
  show(await ask("open", (data as Source | undefined) ?? { save: save ?? host.match.game.save() }));
  return { update() {}, dispose: () => board.dispose() };
};
