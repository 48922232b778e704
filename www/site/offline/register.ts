import type { Feature, PlayHost } from "../../play/host";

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

let timer: ReturnType<typeof setTimeout> | undefined;

/** That download comes after the board's own, and waits while the computer works on a reply. */
function keepSoon(host: PlayHost) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (["idle", "failed"].includes(host.match.computer.state)) {
      import("./keep").then(({ keepOffline }) => keepOffline(host), console.warn);
    } else {
      keepSoon(host);
    }
  }, DELAY_MS);
}

/** Makes the site installable, and stores it for use with no network. */
export const offline: Feature = {
  start: (host) => addEventListener("online", () => keepSoon(host)),
  onSettings: keepSoon,
  onMatch: (host, { type }) => type === "start" && keepSoon(host),
};
