// The shape that a board will have, told before any module has loaded, so that the page around it
// stays put. This is only a glance at the text: Rust reads it afterwards, and has the last word.
import { proportions } from "../view/layout";
import { recordInside, text } from "./attributes";

/** From a letter's code, or a row's number, to a place along a side. */
const span = (from: number, to: number) => Math.abs(to - from) + 1;
const letters = (from = "", to = "") => span(from.charCodeAt(0), to.charCodeAt(0));

function sides(element: Element, record: string): number[] {
  const view = text(element, "view")?.match(/^([a-z])(\d+)\s*:\s*([a-z])(\d+)$/);
  if (view) return [letters(view[1], view[3]), span(Number(view[2]), Number(view[4]))];
  const crop = record.match(/VW\[([a-z])([a-z]):([a-z])([a-z])\]/);
  if (crop) return [letters(crop[1], crop[3]), letters(crop[2], crop[4])];
  const size = record.match(/SZ\[(.*?)\]/)?.[1] ?? text(element, "size");
  return size?.match(/[1-9]\d?/g)?.map(Number) ?? [];
}

export function guessShape(element: Element) {
  const record = recordInside(element);
  const [columns = 15, rows = columns] = sides(element, record);
  const part = { left: 0, top: 0, right: columns - 1, bottom: rows - 1 };
  const { across, down } = proportions(part, text(element, "coordinates") !== "off");
  const mode = text(element, "mode") ?? "play";
  const holdsMany = /\)\s*\(\s*;[^(]*?(SZ|GM|AB)\[|^g\d\.\S+\s+g\d\./.test(record);
  return {
    mode,
    ratio: across / down,
    hasCommentary: mode === "replay" && /[^A-Z](C|GN)\[|\)\s*\(/.test(record),
    isSet: mode === "puzzle" && holdsMany && !text(element, "game"),
  };
}
