import { sceneOf } from "../view/scene-of";
import type { ModeFactory } from "./mode";

/** A still picture with numbered stones. */
export const diagramMode: ModeFactory = (stage, game) => ({
  game,
  play: () => "not-allowed",
  undo: () => false,
  redo: () => false,
  reset() {},
  render() {
    stage.view.show(sceneOf(game));
    stage.present("", []);
  },
});
