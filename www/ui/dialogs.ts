// Which dialogs are open. The site shows them, and gives them an entry in the browser's history.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export interface OpenDialog {
  key: number;
  /** Called as a component, so it may read signals and use hooks. */
  content(close: () => void): ComponentChildren;
  close(): void;
}

/** The topmost last. */
export const dialogs = signal<OpenDialog[]>([]);

/** Opens a `<Dialog>`, which Back and leaving the screen also close. Returns what closes it. */
export function showDialog(content: OpenDialog["content"], onClose?: () => void): () => void {
  const close = () => {
    if (!dialogs.peek().includes(dialog)) return;
    dialogs.value = dialogs.peek().filter((other) => other !== dialog);
    onClose?.();
  };
  const dialog = { key: Math.random(), content, close };
  dialogs.value = [...dialogs.peek(), dialog];
  return close;
}

export function closeDialogs() {
  for (const dialog of dialogs.peek().toReversed()) dialog.close();
}
