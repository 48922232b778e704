// The Explorer's part in the board: its marks, and the input that a drill takes.
import { effect } from "@preact/signals";
import { words } from "../../../locales/text";
import { ask, gamesVersion } from "../../../store/games/client";
import { complain } from "../../../ui/notice";
import { type Mark, type Point, samePoint } from "../../../view/scene";
import { isSelecting, pointOf, record, type Tab, view } from "../state";
import { compact, estimate } from "../words";
import { drill, endDrill, stepDrill } from "./drill";
import { folders, GUIDE_MOVES, inGames, inGuide, inLibrary, isOpen, preferred } from "./state";

const t = words("explorer");
/** More counts than this would crowd the board. */
const MOST_COUNTS = 12;

/** What the board does not already show of its own node. */
function libraryMarks(): Mark[] {
  const { moves = [], labels = [] } = inLibrary.answer.value ?? {};
  const { markup, next, tried } = view.value;
  const own = next.filter(({ id }) => !tried.includes(id)).map(pointOf);
  const isOwn = (point: Point) => own.some((other) => samePoint(other, point));
  const rings = moves
    .filter(({ points }) => !points.some(isOwn))
    .map(({ points, transposes }): Mark => {
      const label = t(transposes ? "transposingMove" : "knownMove");
      return { ...preferred(points), shape: transposes ? "square" : "ring", tone: "good", label };
    });
  const texts = labels
    .filter(({ point }) => !markup.labels.some((label) => samePoint(label.point, point)))
    .map(({ point, text }) => ({ ...point, text, label: text }));
  return [...rings, ...texts];
}

function gameMarks(): Mark[] {
  const moves = inGames.answer.value?.moves.slice(0, MOST_COUNTS) ?? [];
  return moves.map(({ points, tally: { games } }) => ({
    ...preferred(points),
    shape: "disc",
    tone: "neutral",
    text: compact(games),
    label: t("games", { count: games }),
  }));
}

function guideMarks(): Mark[] {
  if (isSelecting.value) return [];
  const moves = inGuide.answer.value?.known?.moves.slice(0, GUIDE_MOVES) ?? [];
  return moves.map(({ points, chance }, place) => ({
    ...preferred(points),
    shape: "disc",
    tone: "engine",
    text: estimate(chance),
    label: t("guideMove", { rank: place + 1, value: estimate(chance) }),
  }));
}

async function readFolders() {
  folders.value = await ask("folders");
}

export const explorerTab: Tab = {
  start() {
    const { key } = record.value;
    const followFolders = effect(() => {
      gamesVersion.value;
      if (isOpen.value) readFolders().catch(complain);
    });
    const closeBook = () => ask("closeBook", key).catch(console.warn);
    return [followFolders, ...inLibrary.start(), ...inGames.start(), ...inGuide.start(), closeBook];
  },
  overlay: () => ({ marks: [...libraryMarks(), ...gameMarks(), ...guideMarks()] }),
  pick(point) {
    if (drill.value) stepDrill({ kind: "answer", point });
    return drill.value !== undefined;
  },
  step: () => drill.value !== undefined,
  escape: endDrill,
};
