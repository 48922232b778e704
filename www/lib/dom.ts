export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

/** Makes an element. `on…` attributes are listeners; strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as () => void);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, `${value}`);
  }
  fill(element, ...children);
  return element;
}

/** Replaces an element's children, leaving out the absent ones. */
export function fill(parent: ParentNode, ...children: Child[]) {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Writing the same text again would make a screen reader repeat it. */
export function setText(node: Node, text: string) {
  if (node.textContent !== text) node.textContent = text;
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

/** Offers a file to save. A name of more than 255 bytes would give none, so a long one is cut. */
export function download(wanted: string, contents: Blob) {
  const name = wanted.replace(/^(.{50}).*(\.\w+)$/su, "$1$2");
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
