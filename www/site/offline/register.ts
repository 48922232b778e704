import { h } from "../../lib/dom";

/** Long enough for a first move to be made, and the computer's files to be asked for. */
const DELAY_MS = 2500;

/** Calls back when a release newer than this page's is ready. */
export function onNewRelease(listener: () => void) {
  try {
    let controlled = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (controlled) listener();
      controlled = true;
    });
  } catch {
    // With no service worker, every load gets the latest release.
  }
}

/**
 * Makes the site installable, and stores it for use with no network. That download comes after the
 * board's own, and waits while the computer is working on a reply.
 */
export function prepareOffline(busy: () => boolean) {
  setTimeout(async () => {
    if (busy()) return prepareOffline(busy);
    document.head.append(h("link", { rel: "manifest", href: "manifest.webmanifest" }));
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // Plain HTTP and some private windows have no service workers. The game works all the same.
    }
  }, DELAY_MS);
}
