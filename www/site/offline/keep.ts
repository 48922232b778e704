// Asks the service worker for an offline copy, and keeps the weights for the game being played.
import { weightUrls } from "wuziqi:assets";
import { addToCache } from "../../lib/weights-cache";
import type { Match } from "../../play/match";

function addManifest() {
  if (document.querySelector("link[rel=manifest]")) return;
  const link = document.createElement("link");
  document.head.append(Object.assign(link, { rel: "manifest", href: "manifest.webmanifest" }));
}

/** Also refills a copy that the browser has deleted. */
export async function keepOffline({ game }: Match) {
  addManifest();
  const weights = weightUrls()[game.network() ?? ""];
  try {
    await navigator.serviceWorker.register("sw.js");
    // The page's script tells the worker which release the page is of.
    const script = document.querySelector<HTMLScriptElement>("script[type=module]")?.src;
    (await navigator.serviceWorker.ready).active?.postMessage({ script });
    if (weights) await addToCache(weights);
  } catch {
    // Plain HTTP and some private windows have no service workers. The game works all the same.
  }
}
