// A `<wuziqi-board>` as plain data, and its element, its code and its address.
import { createElement } from "preact";
import type { Params } from "../../ui/navigation";
import type { Board } from "../../wasm/full";

/** All that an address may set. It comes from anyone, so it names no file to fetch. */
const IN_ADDRESS = ["numbers", "coordinates", "theme", "mode"];

function written(attributes: Record<string, string | undefined>): [string, string][] {
  return Object.entries(attributes).filter((entry): entry is [string, string] => Boolean(entry[1]));
}

export function elementOf({ attributes, record }: Board, more: object = {}) {
  const script = record && createElement("script", { type: "text/plain", key: record }, record);
  const props = { ...Object.fromEntries(written(attributes)), ...more };
  return createElement("wuziqi-board", props, script);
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
export function codeOf(shown: Board, style: string, script: URL): string {
  const { title, caption } = shown;
  const board = boardCode({ ...shown, attributes: { ...shown.attributes, style } });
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
