// The position on the study board, as the parts of its panel see it.
import type { View } from "../../library/worker/types";
import type { ViewOptions } from "../../view/scene";
import type { Game } from "../../wasm/slim";

export interface Position {
  view: View;
  /** The line up to the cursor. It is freed when the cursor moves. */
  game: Game;
  options: ViewOptions;
}
