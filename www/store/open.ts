// Starts the store. Until then every thing has its initial value.

import { once } from "../lib/once";
import { refused } from "./database";
import { moveOldThings } from "./migration/things";
import { joinOtherTabs } from "./news";
import { forgetOldRevisions, isOutboxKey, PATIENCE_MS, recover } from "./outbox";
import { loadThings } from "./registry";

/** An open tab empties its own outbox in far less. */
const LEFT_BEHIND_MS = 2000;

/** Storage that never answers must not keep the page from starting. */
export function patiently(work: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    work
      .catch(refused)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

function watchOtherTabs() {
  joinOtherTabs();
  let timer: ReturnType<typeof setTimeout> | undefined;
  addEventListener("storage", ({ key }) => {
    if (!isOutboxKey(key)) return;
    clearTimeout(timer);
    timer = setTimeout(recover, LEFT_BEHIND_MS);
  });
}

/** Loads the things that have been declared. It never rejects for want of storage. */
export const openStore = once(async () => {
  watchOtherTabs();
  // What is recovered shows from the outbox until it is written, and then comes as news.
  await patiently(Promise.all([recover(), loadThings().finally(moveOldThings)]));
  forgetOldRevisions().catch(refused);
});
