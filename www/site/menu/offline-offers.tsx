// Offers to keep the top levels' weights for each rule.
import { weightUrls } from "wuziqi:assets";
import { useEffect, useState } from "preact/hooks";
import { adoptStyles } from "../../lib/dom";
import { addToCache, isCached } from "../../lib/weights-cache";
import { words } from "../../locales/text";
import { networks } from "../../wasm/play";
import css from "./offline-offers.css";

const t = words("dialogs");
const named = words("errors");

adoptStyles(css);

type State = "keepWeights" | "keepingWeights" | "weightsKept" | "weightsFailed";

function Offer({ rule, url }: { rule: string; url: string }) {
  const [state, setState] = useState<State>("keepWeights");
  useEffect(() => {
    isCached(url).then((isKept) => isKept && setState("weightsKept"));
  }, [url]);
  const keep = async () => {
    setState("keepingWeights");
    try {
      await addToCache(url);
      setState("weightsKept");
    } catch {
      setState("weightsFailed");
    }
  };
  const isDone = state === "keepingWeights" || state === "weightsKept";
  return (
    <p aria-live="polite">
      <span id={`weights-${rule}`}>{named(rule as "renju")}</span>
      <button type="button" aria-describedby={`weights-${rule}`} disabled={isDone} onClick={keep}>
        {t(state)}
      </button>
    </p>
  );
}

/** Over plain HTTP a browser keeps nothing for offline use. */
export function OfflineOffers() {
  if (!globalThis.caches) return null;
  return (
    <section class="offline">
      <h3>{t("offline")}</h3>
      <p class="note">{t("offlineAbout")}</p>
      {networks().map(({ rule, name }) => {
        const url = weightUrls()[name];
        return url && <Offer rule={rule} url={url} />;
      })}
    </section>
  );
}
