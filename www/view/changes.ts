// Which points have to be drawn again. A move on a crowded board then costs as little as the first.
import type { Pointer } from "./paint-pieces";
import { type Point, pointAt, type Scene, type ViewOptions } from "./scene";

/** More changed stones than this are quicker to draw along with all the rest. */
const MOST_STONES = 8;

/** All that the front canvas shows. */
export interface Drawing {
  scene: Scene;
  options: ViewOptions;
  pointer?: Pointer;
}

/** What may reach across the board, as text that can be compared. */
function farReaching({ scene, options, pointer }: Drawing): string {
  const { overlay, markup, winning, forbidden } = scene;
  const crossHairs = pointer?.kind === "aim" && pointer;
  return JSON.stringify([overlay, markup, winning, forbidden, options, crossHairs]);
}

/** The points at which two drawings of one board differ, or nothing if that may be anywhere. */
export function changedPoints(before: Drawing, now: Drawing): Point[] | undefined {
  if (farReaching(before) !== farReaching(now)) return undefined;
  const { width, cells, numbers } = now.scene;
  const stones: Point[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (
      cells[index] !== before.scene.cells[index] ||
      numbers[index] !== before.scene.numbers[index]
    ) {
      stones.push(pointAt(index, width));
    }
  }
  if (stones.length > MOST_STONES) return undefined;
  const marks = [before, now].flatMap(({ scene, pointer }) => [scene.last ?? [], pointer ?? []]);
  return [...stones, ...marks.flat()];
}
