// The bar that says that some work is not kept, on every screen and for as long as that is true.
import { download, fill, h } from "../lib/dom";
import type { Lang } from "../lib/i18n";
import { keepingText as t } from "../locales/text";
import { backupName, backupOf } from "./backup-file";

/** Gives what is not kept, as lines of a backup. */
type Rescue = () => BlobPart[] | Promise<BlobPart[]>;
type Source = "desk" | "shelf";

const troubles = new Map<Source, Rescue>();
let bar: HTMLElement | undefined;

async function rescue() {
  const results = await Promise.allSettled([...troubles.values()].map((lines) => lines()));
  const lines = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  download(backupName("unsaved"), backupOf(lines));
}

/** With no `lines`, this source has nothing unkept any more. */
export function showNotKept(lang: Lang, source: Source, lines?: Rescue) {
  if (lines) troubles.set(source, lines);
  else troubles.delete(source);
  if (troubles.size === 0) return bar?.remove();
  const text = t(lang, troubles.has("desk") ? "gameNotKept" : "workNotKept");
  bar ??= h("div", { class: "not-kept", role: "alert" });
  if (bar.firstChild?.textContent !== text) {
    const button = h("button", { type: "button", onclick: rescue }, t(lang, "download"));
    fill(bar, h("p", {}, text), button);
  }
  if (!bar.isConnected) document.body.prepend(bar);
}
