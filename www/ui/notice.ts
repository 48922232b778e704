// The messages on show. The site places them, and lets the passing ones expire.
import { signal } from "@preact/signals";
import { lang, withMessages } from "../locales/text";
import { explain } from "./errors";

export interface NoticeAction {
  label: string;
  run(): unknown;
}

export interface Notice {
  key: number;
  text: string;
  action?: NoticeAction;
  stays: boolean;
  close(): void;
}

export const notices = signal<Notice[]>([]);

function keepOnly(isKept: (notice: Notice) => boolean) {
  notices.value = notices.peek().filter(isKept);
}

function show(text: string, action: NoticeAction | undefined, stays: boolean): () => void {
  const close = () => keepOnly((other) => other !== notice);
  const notice = { key: Math.random(), text, action, stays, close };
  keepOnly((other) => other.stays && other.text !== text);
  notices.value = [...notices.peek(), notice];
  return close;
}

/** A passing message, with at most one button. Returns the function that removes it. */
export function notify(text: string, action?: NoticeAction): () => void {
  return show(text, action, false);
}

/** A message that stays until it is closed, or removed by the function returned. */
export function warn(text: string, action?: NoticeAction): () => void {
  return show(text, action, true);
}

/** Tells the user of anything that was thrown. */
export function complain(error: unknown) {
  notify(explain(lang.peek(), error));
}

export function clearPassingNotices() {
  keepOnly((notice) => notice.stays);
}

/** Runs code that loads on demand, as in `onDemand(import("./x"), (x) => …)`, or says why not. */
export function onDemand<Module>(code: Promise<Module>, use: (module: Module) => unknown) {
  return withMessages(lang.peek(), code).then(use).catch(complain);
}
