import type { Host } from "../site/feature";
import type { Game } from "../wasm/slim";
import type { Goal } from "./results";

/** Opens the Share dialog with a link that opens the game's position as a puzzle. */
export function sharePuzzle(host: Host, game: Game, goal: Goal) {
  const copy = game.copy();
  // feature.ts knows a puzzle's link by this tag.
  copy.tag = `puzzle:${goal}`;
  // An embedded puzzle is always a win to be found.
  host.share(copy.save(), goal === "win" ? "puzzle" : "replay");
  copy.free();
}
