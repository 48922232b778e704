// An author's marks and crop, once the reader has moved on from her position.
import { type Markup, type Point, type Scene, shownPart } from "../view/scene";

/** Keeps the crop and the numbering. */
export function withoutMarks(markup: Markup): Markup {
  return { ...markup, shapes: [], labels: [], arrows: [] };
}

/** Shows the whole board if a move after the author's last one, or a shown line, leaves her crop. */
export function uncropIfHidden(scene: Scene, authorsMoves: number): Scene {
  const { left, top, right, bottom } = shownPart(scene);
  const isHidden = ({ x, y }: Point) => x < left || x > right || y < top || y > bottom;
  const played = Array.from(scene.numbers).flatMap((number, index) =>
    number > authorsMoves ? [{ x: index % scene.width, y: Math.floor(index / scene.width) }] : [],
  );
  const { stones = [], marks = [] } = scene.overlay ?? {};
  return [...played, ...stones, ...marks].some(isHidden) ? { ...scene, crop: null } : scene;
}
