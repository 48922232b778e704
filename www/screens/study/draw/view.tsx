// The Draw tab.
import { useEffect, useRef } from "preact/hooks";
import { Actions } from "../../../ui/button";
import type { MarkEdit } from "../../../wasm/full";
import { commands } from "../commands";
import { currentNode, game, view } from "../state";
import { t } from "../words";
import { from, labelRequests, labelText, mark, type Tool, tool } from "./state";

/** A longer label would run over its neighbours. */
const LONGEST_LABEL = 8;

const ICONS: Record<Tool, string> = {
  stone: "M5 12a7 7 0 1 0 14 0 7 7 0 0 0-14 0m4-1a3 3 0 0 1 2-2",
  letter: "M6 19 12 5l6 14M8.5 14h7",
  number: "m9 8 4-3v14M9 19h8",
  label: "M5 8V5h14v3m-7-3v14m-3 0h6",
  arrow: "M5 19 19 5m-8 0h8v8",
  crop: "M7 3v14h14M3 7h14v14",
  triangle: "m12 5 8 14H4z",
  square: "M5 5h14v14H5z",
  circle: "M5 12a7 7 0 1 0 14 0 7 7 0 0 0-14 0",
  cross: "M6 6l12 12M18 6 6 18",
  erase: "m4 15 10-10 6 6-8 8H8zm5-5 6 6m-3 3h8",
};

export function DrawPanel() {
  const { shapes, labels, arrows, crop, numbering } = view.value.markup;
  const { setUp, setUpAgain } = commands();
  const hasMarks = shapes.length + labels.length + arrows.length > 0;
  const { number, step } = currentNode.value;
  const first = "colour" in step ? number : number + 1;
  const tools = (Object.keys(ICONS) as Tool[]).map((name) => ({
    label: t(`draw-${name}`),
    icon: ICONS[name],
    class: "quiet",
    pressed: name === tool.value,
    run() {
      tool.value = name;
    },
  }));
  const marking = (label: string, change: MarkEdit, can: unknown) => ({
    label,
    run: () => mark(change),
    disabled: !can,
  });
  const numberFrom = t("numberFrom", { number: first });
  const figure = [
    marking(t("fitCrop"), { kind: "fit-crop" }, hasMarks || game.value.cells().some(Boolean)),
    marking(t("uncrop"), { kind: "uncrop" }, crop),
    marking(numberFrom, { kind: "number-from-here", starts: true }, numbering?.from !== first),
    marking(t("usualNumbers"), { kind: "number-from-here", starts: false }, numbering),
    marking(t("clearMarks"), { kind: "clear" }, hasMarks),
  ];
  return (
    <section class="study-section">
      <fieldset aria-label={t("drawTools")}>
        <Actions class="draw-tools" actions={tools} />
      </fieldset>
      {tool.value === "label" && <LabelBox />}
      <p class="note" role="status">
        {hint(tool.value)}
      </p>
      <h2>{t("figure")}</h2>
      <Actions actions={figure} />
      <h2>{t("position")}</h2>
      <Actions actions={[setUpAgain, setUp]} />
    </section>
  );
}

function hint(name: Tool): string {
  if (name === "arrow" || name === "crop") return t(`hint-${name}-${from.value ? "to" : "from"}`);
  return t(name === "stone" || name === "label" || name === "erase" ? `hint-${name}` : "hint-mark");
}

function LabelBox() {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus({ preventScroll: true }), [labelRequests.value]);
  return (
    <input
      ref={input}
      name="label"
      autocomplete="off"
      maxLength={LONGEST_LABEL}
      placeholder={t("labelText")}
      aria-label={t("labelText")}
      value={labelText.value}
      onInput={({ currentTarget }) => {
        labelText.value = currentTarget.value;
      }}
    />
  );
}
