// The record's own labels and marks, and the known continuations.

import { studyText as t } from "../../locales/text";
import { type Mark, samePoint } from "../../view/scene";
import type { Position } from "./position";

export function recordMarks({ view, options: { lang } }: Position): Mark[] {
  const written = view.marks.map(
    ({ x, y, shape, text }): Mark =>
      shape === "label"
        ? { x, y, text: [...text].slice(0, 4).join(""), label: text }
        : { x, y, shape, tone: "neutral", label: t(lang, "marked") },
  );
  const known = view.next.flatMap(({ point }, index): Mark[] => {
    if (!point) return [];
    const label = t(lang, index === 0 ? "mainContinuation" : "continuation");
    const labelled = written.some((mark) => mark.text && samePoint(mark, point));
    // A ring leaves room for the record's label, and tells the main line by more than colour.
    const shape = labelled || index === 0 ? "ring" : "dot";
    return [{ ...point, shape, tone: index === 0 ? "accent" : "neutral", label }];
  });
  return [...written, ...known];
}
