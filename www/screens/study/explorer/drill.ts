// Drilling a repertoire from the position on the board. The library itself is never changed.
import { computed } from "@preact/signals";
import { shortHash } from "../../../lib/hash";
import { words } from "../../../locales/text";
import { ask } from "../../../store/games/client";
import { drills } from "../../../store/things/study";
import { complain } from "../../../ui/notice";
import type { Colour, Mark } from "../../../view/scene";
import { sceneOf } from "../../../view/scene-of";
import type { DrillStep, DrillView } from "../../../wasm/full";
import { Game } from "../../../wasm/play";
import { stoneSound } from "../../play/sound";
import { isEditing } from "../editor/state";
import { resetBy } from "../scoped";
import { line, openTab, record, stonesKey, view } from "../state";
import { nameOfPoint } from "../words";
import { book, pane } from "./state";

const t = words("explorer");

interface Drill {
  /** The name under which its missed lines are kept for the next drill from this position. */
  name: string;
  shown?: DrillView;
}

const isOfGuide = computed(() => pane.value === "guide");
const subject = computed(() => {
  const place = [record.value.key, line.value, view.value.row.nodes];
  return JSON.stringify([place, openTab.value, pane.value, isEditing.value]);
});
export const drill = resetBy<Drill | undefined>(subject, undefined);

export function startDrill(side: Colour) {
  const source = isOfGuide.value ? "guide" : (book.value.id ?? record.value.id);
  const name = `${source}:${side}:${shortHash(stonesKey.value)}`;
  drill.value = { name };
  return stepDrill({ kind: "start", side, missed: drills.at(name).value?.lines ?? [] });
}

export async function stepDrill(step: DrillStep) {
  const own = drill.current;
  const asked = isOfGuide.value
    ? ask("drillGuide", line.value, step)
    : ask("drill", book.value, line.value, step);
  const shown = await asked.catch(complain);
  if (!own.value) return;
  const { name, shown: before } = own.value;
  own.value = shown ? { name, shown } : undefined;
  if (!shown) return;
  drills.at(name).set(shown.missed.length > 0 ? { lines: shown.missed } : undefined);
  if (shown.save !== before?.save) stoneSound();
}

export function endDrill() {
  drill.value = undefined;
}

export const drillStatus = computed(() => {
  if (!drill.value?.shown) return undefined;
  const { state, expected, isRepeat } = drill.value.shown;
  const key = state === "your-move" && isRepeat ? "again" : state;
  const namesSource =
    key === "your-move" || key === "again" || key === "wrong" || key === "nothing";
  return t(isOfGuide.value && namesSource ? `guide-${key}` : `drill-${key}`, {
    moves: expected.map(nameOfPoint).join(", "),
  });
});

export const drillScene = computed(() => {
  if (!drill.value?.shown) return undefined;
  const { save, wrong, expected } = drill.value.shown;
  const label = t(isOfGuide.value ? "guideAnswer" : "knownMove");
  const marks = expected.map((point): Mark => ({ ...point, shape: "ring", tone: "good", label }));
  if (wrong)
    marks.push({
      ...wrong,
      shape: "cross",
      tone: "bad",
      label: t(isOfGuide.value ? "guideWrong" : "wrongMove"),
    });
  return sceneOf(Game.load(save), { marks });
});
