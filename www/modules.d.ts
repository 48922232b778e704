// Modules that the build provides: see tools/lib/bundle.mjs.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "wuziqi:assets" {
  export function boardUrl(): URL;
  export function playUrl(): URL;
  export function fullUrl(): URL;
  export function engineUrl(): URL;
  export function booksUrl(): URL;
  export function workerUrl(): URL;
  export function storeWorkerUrl(): URL;
  /** The address of each weights file, by its name. */
  export function weightUrls(): Record<string, string>;
}

declare module "wuziqi:messages" {
  type Lang = import("./lib/i18n").Lang;
  type Part = import("./locales/parts").Part;
  /** Imports one part of one language. */
  export const messageParts: Record<Lang, Record<Part, () => Promise<{ default: object }>>>;
}
