import { adoptStyles, fill, h } from "../../lib/dom";
import { codeOf } from "../../lib/errors";
import { once } from "../../lib/once";
import { errorsText, siteText, shareText as t, withMessages } from "../../locales/text";
import { segments } from "../../ui/controls";
import { openDialog } from "../../ui/dialog";
import { explain } from "../../ui/errors";
import type { Host, ShareRequest } from "../../ui/host";
import { loadFull } from "../../wasm/full";
import { Excerpt } from "./excerpt";
import { gameTab } from "./game-tab";
import { lessonTab } from "./lesson-tab";
import { pictureTab } from "./picture-tab";
import { printTab } from "./print-tab";
import css from "./share.css";

const TABS = { lesson: lessonTab, picture: pictureTab, print: printTab };
const NAMES = ["game", "lesson", "picture", "print"] as const;
type TabName = (typeof NAMES)[number];

/** A game from the Play screen opens on its result. Anything else opens as a lesson. */
export function openShare(host: Host, request: ShareRequest) {
  // A second tap may have come while this loaded.
  if (document.querySelector("dialog.share[open]")) return;
  adoptStyles(css);
  const { lang } = host;
  const loadExcerpt = once(() => loadFull().then(() => new Excerpt(host, request)));
  const names = NAMES.filter((name) => name !== "game" || request.link);
  const first = request.link ? "game" : "lesson";
  const body = h("div");
  let leaving = new AbortController();
  const show = async (name: TabName) => {
    leaving.abort();
    leaving = new AbortController();
    const left = leaving.signal;
    const root = h("div", { class: `share-tab share-${name}` });
    fill(body, root);
    try {
      if (name === "game") return await gameTab(root, host, request);
      fill(root, h("p", { class: "waiting slowly" }, siteText(lang, "loading")));
      const excerpt = await withMessages(lang, loadExcerpt());
      if (!left.aborted) TABS[name](root, host, excerpt, left);
    } catch (error) {
      const isOffline = codeOf(error) === "no-wasm";
      const reason = isOffline ? errorsText(lang, "not-loaded") : explain(lang, error);
      fill(root, h("p", { role: "alert" }, reason));
    }
  };
  const choices = names.map((name): [TabName, string] => [name, t(lang, `tab-${name}`)]);
  const tabs = segments("tab", t(lang, "tabs"), choices, first, show);
  tabs.classList.add("share-tabs");
  const dialog = openDialog(lang, siteText(lang, "share"), tabs, body);
  dialog.classList.add("share");
  dialog.addEventListener("close", () => leaving.abort());
  show(first);
}
