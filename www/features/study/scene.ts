// What the board shows, as a function of the controller.
import { studyText as t } from "../../locales/text";
import {
  type Crop,
  letter,
  type Mark,
  type Point,
  type PreviewStone,
  type Scene,
  samePoint,
} from "../../view/scene";
import { mergeOverlays, sceneOf } from "../../view/scene-of";
import type { Controller } from "./controller";
import { currentNode, type Position, pointOf } from "./position";

export function boardScene(state: Controller): Scene {
  const { position, tabs, tab, remark } = state;
  if (state.drafting) return state.drafting.scene();
  const taken = tab?.takeOver?.();
  if (taken) return sceneOf(taken.game, tab?.overlay?.());
  if (state.replacing) return replacingScene(state);

  const overlays = tabs.flatMap((each) => each.overlay?.() ?? []);
  const alone = overlays.find((overlay) => overlay.alone);
  const shown = alone ? [alone] : overlays;
  const added = mergeOverlays(...shown, remark?.overlay);
  const isPlain = shown.some((overlay) => overlay.alone || overlay.plain);
  const marks = isPlain ? [] : continuations(position, added.marks ?? []);
  const stones = isPlain ? [] : refusedOffers(position);
  const scene = sceneOf(position.game, mergeOverlays({ marks, stones }, added));
  if (shown.some((overlay) => overlay.pointing)) scene.turn = null;
  // A line's numbers start from 1, and would be confused with the game's.
  if (alone) scene.numbers = [];
  else scene.markup = position.view.markup;

  const mustShow = [...(scene.last ? [scene.last] : []), ...(added.stones ?? [])];
  const asked = shown.find((overlay) => overlay.crop !== undefined);
  scene.crop = asked ? asked.crop : cropHolding(position.view.markup.crop, mustShow);
  return scene;
}

/** The record's crop gives way rather than hide a move. */
function cropHolding(crop: Crop | null, points: Point[]): Crop | null {
  if (!crop) return null;
  const { left, top, right, bottom } = crop;
  const isInside = ({ x, y }: Point) => x >= left && x <= right && y >= top && y <= bottom;
  return points.every(isInside) ? crop : null;
}

function continuations({ view, options: { lang } }: Position, others: Mark[]): Mark[] {
  const { labels, shapes } = view.markup;
  const taken: Point[] = [...others, ...[...labels, ...shapes].map(({ point }) => point)];
  return view.next.flatMap((node, index): Mark[] => {
    const point = pointOf(node);
    if (!point) return [];
    const label = t(lang, index === 0 ? "mainContinuation" : "continuation");
    // A ring leaves room for what else is there, and tells the main line by more than colour.
    const isRing = index === 0 || taken.some((other) => samePoint(other, point));
    const tone = index === 0 ? "accent" : "neutral";
    return [{ ...point, shape: isRing ? "ring" : "dot", tone, label }];
  });
}

/** Once one is selected the opening no longer shows them, but a student wants to see them. */
function refusedOffers({ view, game }: Position): PreviewStone[] {
  if (game.opening()?.offers.length) return [];
  const { last } = game.details();
  const lettered = view.offers.map((point, place) => ({ ...point, text: letter(place) }));
  const refused = lettered.filter((offer) => !samePoint(offer, last));
  return refused.map((offer) => ({ ...offer, colour: "black" }));
}

/** The stone that is to be moved is lifted: it stands as a ghost, and the pointer carries it. */
function replacingScene({ position, remark }: Controller): Scene {
  const scene = sceneOf(position.game, remark?.overlay);
  const step = currentNode(position.view)?.step;
  if (step?.kind !== "play") return scene;
  const { point, colour } = step;
  scene.cells[point.y * scene.width + point.x] = 0;
  const overlay = mergeOverlays({ stones: [{ ...point, colour, text: "?" }] }, remark?.overlay);
  return { ...scene, turn: colour, last: null, winning: [], forbidden: [], overlay };
}
