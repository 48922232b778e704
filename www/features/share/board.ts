// A `<wuziqi-board>` as plain data, from which come its element, its code and its addresses.
import { h } from "../../lib/dom";
import type { Params } from "../../ui/host";

export interface Board {
  /** An empty one is left out. */
  attributes: Record<string, string>;
  /** Written inside the element: SGF, or links with spaces between them. */
  record?: string;
  /** Stand beside the board, where its record does not show them. */
  title?: string;
  caption?: string;
}

/** All that an address may set. It comes from anyone, so it names no file to fetch. */
const IN_ADDRESS = ["numbers", "coordinates", "theme", "mode"];

function written(attributes: Record<string, string | undefined>): [string, string][] {
  return Object.entries(attributes).filter((entry): entry is [string, string] => Boolean(entry[1]));
}

export function elementOf({ attributes, record }: Board): HTMLElement {
  const script = record && h("script", { type: "text/plain" }, record);
  return h("wuziqi-board", Object.fromEntries(written(attributes)), script);
}

function escaped(text: string): string {
  const names: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };
  return text.replace(/[&<>"]/g, (sign) => `&${names[sign]};`);
}

export function tagOf(name: string, attributes: Board["attributes"], inside = ""): string {
  const pairs = written(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${pairs.join("")}>${inside}</${name}>`;
}

export function boardCode({ attributes, record }: Board): string {
  const inside = record ? `\n<script type="text/plain">\n${record}\n</script>\n` : "";
  return tagOf("wuziqi-board", attributes, inside);
}

/** Markdown leaves HTML alone from a block's tag, such as `<div>`, to the next blank line. */
export function codeOf(shown: Board, script: URL): string {
  const { title, caption } = shown;
  const board = boardCode(shown);
  const words = [title && `<b>${escaped(title)}</b>`, ...escaped(caption ?? "").split("\n")];
  const legend = words.filter((line) => line?.trim()).join("<br>");
  const figure = `<figure>\n${board}\n<figcaption>${legend}</figcaption>\n</figure>`;
  const loader = tagOf("script", { type: "module", src: script.href });
  return `${loader}\n${legend ? figure : `<div>\n${board}\n</div>`}`;
}

/** The mode comes last, so that an address that was cut anywhere is known by its absence. */
export function queryOf({ attributes, record, title, caption }: Board): string {
  const settings = Object.fromEntries(IN_ADDRESS.map((name) => [name, attributes[name]]));
  return `${new URLSearchParams(written({ r: record, title, caption, ...settings }))}`;
}

/** Nothing, if the address is cut off. */
export function boardAt(params: Params): Board | undefined {
  const { r: record, title, caption, mode = "" } = params;
  if (!record || !["play", "replay", "diagram", "puzzle"].includes(mode)) return undefined;
  const attributes = Object.fromEntries(IN_ADDRESS.map((name) => [name, params[name] ?? ""]));
  return { attributes, record, title, caption };
}
