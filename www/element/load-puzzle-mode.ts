import type { ModeFactory } from "./mode";

export async function loadPuzzleMode(): Promise<ModeFactory> {
  const { PuzzleMode } = await import("./puzzle-mode");
  return (stage, game) => new PuzzleMode(stage, game);
}
