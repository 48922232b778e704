import type { Game } from "../wasm/play";
import { letter, type Overlay, type Scene } from "./scene";

/** A game of either module will do. */
type Shown = Pick<
  Game,
  "options" | "cells" | "status" | "details" | "moveNumbers" | "forbidden" | "opening"
>;

export function sceneOf(game: Shown, overlay?: Overlay): Scene {
  const { width, height } = game.options();
  const { turn, result, line } = game.status();
  const { last, foul } = game.details();
  const fouls = (foul?.lines ?? []).map((points) => ({ points, tone: "bad" as const }));
  const { zone, offers = [] } = game.opening() ?? {};
  const stones = offers.map((point, place) => ({
    ...point,
    colour: "black" as const,
    text: letter(place),
  }));
  return {
    width,
    height,
    cells: game.cells(),
    turn: result ? null : turn,
    last,
    numbers: game.moveNumbers(),
    winning: line,
    forbidden: game.forbidden(),
    overlay: mergeOverlays(overlay, { lines: fouls, zone, stones }),
  };
}

export function mergeOverlays(...overlays: (Overlay | undefined)[]): Overlay {
  return {
    marks: overlays.flatMap((overlay) => overlay?.marks ?? []),
    stones: overlays.flatMap((overlay) => overlay?.stones ?? []),
    lines: overlays.flatMap((overlay) => overlay?.lines ?? []),
    zone: overlays.find((overlay) => overlay?.zone)?.zone,
  };
}
