export { ICONS } from "./icon";

/** Makes an SVG element. */
export function svg(tag: string, attributes: Record<string, string>, ...children: Node[]) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function icon(path: string): SVGElement {
  const attributes = { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: path }));
}
