import type { Goal } from "../../engine/coach-results";
import type { Host } from "../../ui/host";
import type { Game } from "../../wasm/slim";

/** Opens the Share dialog with a link that opens the game's position as a puzzle. */
export function sharePuzzle(host: Host, game: Game, goal: Goal) {
  const copy = game.copy();
  // feature.ts knows a puzzle's link by this tag.
  copy.tag = `puzzle:${goal}`;
  // An embedded puzzle is always a win to be found.
  host.share(copy.save(), goal === "win" ? "puzzle" : "replay");
  copy.free();
}
