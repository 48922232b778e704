// Tells the user what the store has to say, and guards what is in it.
import { lang, words } from "../../locales/text";
import { onNews, onStoreNotice, type StoreNotice } from "../../store/news";
import { isAtRisk } from "../../store/outbox";
import { ASK_AGAIN_MS, askToPersist, hasSomethingToLose } from "../../store/persist";
import { homeScreenAdvised } from "../../store/things/device";
import { notify, onDemand, warn } from "../../ui/notice";

const t = words("keeping");
const siteWords = words("site");
/** Nothing is asked of the user until the work has rested for this long. */
const QUIET_MS = 2000;
const NAMES_SHOWN = 3;

function show(notice: StoreNotice) {
  if ("names" in notice) {
    const { names, kind } = notice;
    const some = names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), "…"] : names;
    const list = new Intl.ListFormat(lang.peek(), { type: "unit" }).format(some);
    warn(t(kind, { names: list || t("pastedText") }));
  } else if (notice.kind === "bothKept") {
    notify(t("bothKept"));
  } else {
    warn(siteWords(notice.kind));
  }
}

/** Safari clears a site's data after seven days unvisited, but not that of an installed app. */
async function adviseHomeScreen() {
  const isSafariTab =
    navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  const isDue = () => Date.now() - homeScreenAdvised.peek().at >= ASK_AGAIN_MS;
  if (!isSafariTab || !isDue() || !(await hasSomethingToLose()) || !isDue()) return;
  homeScreenAdvised.set({ at: Date.now() });
  const run = () => onDemand(import("./home-screen"), (it) => it.showHomeScreenSteps());
  warn(t("safariClears"), { label: t("showHow"), run });
}

export function watchStorage() {
  onStoreNotice(show);
  addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
  let timer: ReturnType<typeof setTimeout> | undefined;
  const guardSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => Promise.allSettled([askToPersist(), adviseHomeScreen()]), QUIET_MS);
  };
  onNews(guardSoon);
  guardSoon();
}
