import { figureOf } from "../view/figure";
import { sceneOf } from "../view/scene-of";
import type { Game } from "../wasm/play";
import type { EmbedStage, Mode } from "./mode";

/** A still picture. It is SVG, which holds no canvas and prints sharply. */
export function diagramMode(stage: EmbedStage, game: Game): Mode {
  return {
    game,
    play: () => "not-allowed",
    undo: () => false,
    redo: () => false,
    reset() {},
    render() {
      const { look, coordinates } = stage.view.options;
      const svg = game.svg({ theme: look, numbers: stage.numbers, coordinates });
      stage.view.showFigure(figureOf(svg));
      stage.show({ ...sceneOf(game), markup: game.lesson().markup });
      stage.present("", []);
    },
    dispose() {
      stage.view.showFigure(undefined);
    },
  };
}
