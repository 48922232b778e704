import type { Goal } from "../../engine/coach-results";
import type { Host } from "../../ui/host";
import type { Game } from "../../wasm/slim";

/** Opens the Share dialog with a link that opens the game's position as a puzzle. */
export function sharePuzzle(host: Host, game: Game, goal: Goal) {
  host.share(game.save(), goal);
}
