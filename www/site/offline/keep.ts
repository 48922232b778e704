// Asks the service worker for an offline copy, in this language and for the rule being played.
import { weightUrls } from "wuziqi:assets";
import { h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import type { Match } from "../../play/match";
import { writeWishes } from "./wishes";

/** The address of each rule's weights. A file is named after its rule, as in `renju-1.bin`. */
export function weightsByRule(): Map<string, string> {
  const files = Object.entries(weightUrls());
  return new Map(files.map(([name, url]) => [name.replace(/-\d+\.bin$/, ""), url]));
}

/** Also refills a copy that the browser has deleted. */
export async function keepOffline({ lang, match }: { lang: Lang; match: Match }) {
  if (!document.querySelector("link[rel=manifest]")) {
    document.head.append(h("link", { rel: "manifest", href: "manifest.webmanifest" }));
  }
  const { rule, k } = match.game.options();
  // These rules are played with another's network.
  const named = { "caro-overline": "caro", omok: "standard" }[rule as string] ?? rule;
  try {
    await writeWishes({ lang, weights: k === 5 ? weightsByRule().get(named) : undefined });
    await navigator.serviceWorker.register("sw.js");
    (await navigator.serviceWorker.ready).active?.postMessage("refill");
  } catch {
    // Plain HTTP and some private windows have no service workers. The game works all the same.
  }
}
