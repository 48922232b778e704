import type { Game } from "../wasm/play";

/** The number of the current line's last move. Its steps also count choices and bare comments. */
export function lineLength(game: Pick<Game, "details" | "seek" | "status">): number {
  const { step, steps } = game.details();
  game.seek(steps);
  const { moves } = game.status();
  game.seek(step);
  return moves;
}
