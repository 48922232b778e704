import { h } from "../lib/dom";
import type { Lang } from "../lib/i18n";
import { siteText as t } from "../locales/text";

const SHOWN_MS = 9000;

export interface NoticeAction {
  label: string;
  run(): void;
}

export function clearPassingNotices() {
  for (const notice of document.querySelectorAll(".notice:not(.stays)")) notice.remove();
}

/** Shows a message over the page. One that reports trouble stays until it is closed. */
export function showNotice(lang: Lang, text: string, action?: NoticeAction, stays = false) {
  const area = document.getElementById("notices") as HTMLElement;
  clearPassingNotices();
  for (const old of [...area.children]) if (old.firstChild?.textContent === text) old.remove();
  const close = () => notice.remove();
  const act = () => {
    close();
    action?.run();
  };
  const notice = h(
    "div",
    { class: stays ? "notice stays" : "notice" },
    h("p", {}, text),
    action && h("button", { type: "button", onclick: act }, action.label),
    h(
      "button",
      { type: "button", class: "icon", "aria-label": t(lang, "close"), onclick: close },
      "×",
    ),
  );
  area.append(notice);
  if (stays) return;
  setTimeout(() => notice.matches(":hover, :focus-within") || close(), SHOWN_MS * (action ? 2 : 1));
}
