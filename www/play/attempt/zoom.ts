import { type Crop, isInside, type Point, pointsWhere, type Scene } from "../../view/scene";
import { zoomTo } from "../../view/zoom";

/** A threat's points lie within this many lines of its stones. */
const REACH = 2;

/** The part of a board that one puzzle needs. It widens as the play spreads, and never narrows. */
export class Zoom {
  private crop?: Crop | null;

  cropOf(scene: Scene): Crop | null {
    const { crop } = this;
    if (crop === null) return null;
    const { width, cells, overlay } = scene;
    const stones = pointsWhere(cells, width);
    const drawn: Point[] = [...(overlay?.stones ?? []), ...(overlay?.marks ?? [])];
    const needed = [...stones.flatMap((stone) => surroundings(stone, scene)), ...drawn];
    if (crop && needed.every((point) => isInside(crop, point))) return crop;
    this.crop = zoomTo(scene, [...needed, ...(crop ? cornersOf(crop) : [])], 0);
    return this.crop;
  }
}

function cornersOf({ left, top, right, bottom }: Crop): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: bottom },
  ];
}

function surroundings({ x, y }: Point, { width, height }: Scene): Point[] {
  return cornersOf({
    left: Math.max(x - REACH, 0),
    top: Math.max(y - REACH, 0),
    right: Math.min(x + REACH, width - 1),
    bottom: Math.min(y + REACH, height - 1),
  });
}
