// Offers to keep the top levels' weights for each rule.
import { h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { errorsText, dialogsText as t } from "../../locales/text";
import { weightsByRule } from "../offline/keep";
import { WEIGHTS_CACHE } from "../offline/wishes";

async function offer(lang: Lang, cache: Cache, rule: string, url: string): Promise<HTMLElement> {
  const show = (state: "keepWeights" | "keepingWeights" | "weightsKept" | "weightsFailed") => {
    button.textContent = t(lang, state);
    button.disabled = state === "keepingWeights" || state === "weightsKept";
  };
  const onclick = () => {
    show("keepingWeights");
    cache.add(url).then(
      () => show("weightsKept"),
      () => show("weightsFailed"),
    );
  };
  const name = h("span", { id: `weights-${rule}` }, errorsText(lang, rule as "renju"));
  const button = h("button", { type: "button", "aria-describedby": name.id, onclick });
  show((await cache.match(url)) ? "weightsKept" : "keepWeights");
  return h("p", { "aria-live": "polite" }, name, button);
}

/** Stays hidden where the browser keeps nothing for offline use. */
export function offlineOffers(lang: Lang): HTMLElement {
  const about = h("p", { class: "note" }, t(lang, "offlineAbout"));
  const title = h("h3", {}, t(lang, "offline"));
  const section = h("section", { class: "offline", hidden: true }, title, about);
  const list = async () => {
    const cache = await caches.open(WEIGHTS_CACHE);
    const offers = [...weightsByRule()].map(([rule, url]) => offer(lang, cache, rule, url));
    section.append(...(await Promise.all(offers)));
    section.hidden = false;
  };
  list().catch(console.warn);
  return section;
}
