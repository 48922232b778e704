// Makes the site installable, and stores it for use with no network.
import { effect } from "@preact/signals";
import { words } from "../../locales/text";
import { match } from "../../screens/play/keeping";
import { notify } from "../../ui/notice";

const t = words("site");

/** Long enough for a first move to be made, and the computer's files to be asked for. */
const DELAY_MS = 2500;

let timer: ReturnType<typeof setTimeout> | undefined;

/** That download comes after the board's own, and waits while the computer works on a reply. */
function keepSoon() {
  clearTimeout(timer);
  const shown = match.value;
  timer = setTimeout(() => {
    if (["idle", "failed"].includes(shown.computer.state)) {
      import("./keep").then(({ keepOffline }) => keepOffline(shown), console.warn);
    } else {
      keepSoon();
    }
  }, DELAY_MS);
}

function tellOfNewReleases(workers: ServiceWorkerContainer) {
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (controlled) notify(t("newRelease"), { label: t("reload"), run: () => location.reload() });
    controlled = true;
  });
}

export function startOffline() {
  effect(keepSoon);
  addEventListener("online", keepSoon);
  try {
    tellOfNewReleases(navigator.serviceWorker);
  } catch {
    // With no service worker, every load gets the latest release.
  }
}
