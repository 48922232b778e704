/** Makes an element, for the canvas and the few other things that no component draws. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A sheet serves only the document that it was made in. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Applies CSS once. Unlike a `<style>`, this passes a strict content security policy. */
export function adoptStyles(css: string, root: Document | ShadowRoot = document) {
  const owner = root.ownerDocument ?? (root as Document);
  if (!owner.defaultView) return;
  const known = sheets.get(owner) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(css);
  if (!sheet) {
    sheet = new owner.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(owner, known.set(css, sheet));
  }
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}

/** The words of a text, with hyphens between them. */
export function fileNameOf(text: string): string {
  return text.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join("-") ?? "wuziqi";
}

/** Offers a file to save. A name of more than 255 bytes would give none, so a long one is cut. */
export function download(wanted: string, contents: Blob) {
  const name = wanted.replace(/^(.{50}).*(\.\w+)$/su, "$1$2");
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
