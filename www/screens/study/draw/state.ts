// The author's tools: marks, labels, arrows and the crop.
import { computed, signal } from "@preact/signals";
import { type Point, samePoint } from "../../../view/scene";
import type { MarkEdit } from "../../../wasm/full";
import { resetBy } from "../scoped";
import { edit, line, openTab, type Tab, view, visit } from "../state";
import { t } from "../words";

export type Tool =
  "stone" | "label" | "arrow" | "crop" | Extract<MarkEdit, { kind: "put" }>["tool"];

export const tool = resetBy<Tool>(visit, "letter");
export const labelText = resetBy(visit, "");
/** Grows each time that a point is picked for a label that has no text yet. */
export const labelRequests = signal(0);
/** The first of the two points that an arrow or a crop needs. */
export const from = resetBy<Point | undefined>(
  computed(() => [line.value, openTab.value, tool.value]),
  undefined,
);

export function mark(change: MarkEdit) {
  edit({ kind: "mark", mark: change });
  // The crop tool shows the whole board, which would hide what has just been done.
  if (tool.value === "crop" && change.kind.endsWith("crop")) tool.value = "letter";
}

function putLabel(point: Point) {
  const text = labelText.value.trim();
  const isLabelled = view.value.markup.labels.some((label) => samePoint(label.point, point));
  if (text || isLabelled) mark({ kind: "label", point, text });
  else labelRequests.value++;
}

export const drawTab: Tab = {
  overlay() {
    if (openTab.value !== "draw") return {};
    return {
      plain: true,
      pointing: tool.value !== "stone",
      crop: tool.value === "crop" ? null : undefined,
      marks: from.value && [
        { ...from.value, shape: "ring", tone: "accent", label: t("firstPoint") },
      ],
    };
  },

  pick(point) {
    const [kind, first] = [tool.value, from.value];
    if (kind === "stone") return false;
    if (kind === "label") putLabel(point);
    else if (kind !== "arrow" && kind !== "crop") mark({ kind: "put", tool: kind, point });
    else {
      from.value = first ? undefined : point;
      if (first && !samePoint(first, point)) mark({ kind, from: first, to: point });
    }
    return true;
  },

  escape() {
    from.value = undefined;
  },
};
