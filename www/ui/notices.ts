import { h } from "../lib/dom";
import type { Lang } from "../lib/i18n";
import { siteText as t } from "../locales/text";

const SHOWN_MS = 9000;
/** In CSS pixels: the least width in which a notice can be read, and its margin. */
const NARROWEST = 220;
const MARGIN = 8;

export interface NoticeAction {
  label: string;
  run(): void;
}

const noticeArea = () => document.getElementById("notices") as HTMLElement;

export function clearPassingNotices() {
  for (const notice of document.querySelectorAll(".notice:not(.stays)")) notice.remove();
}

/** Puts the notices beside the board if there is room, or else under it, or else over it. */
export function placeNotices() {
  const area = noticeArea();
  if (!area.firstChild) return;
  const boards = [...document.querySelectorAll("main :is(wuziqi-board, .board-view)")];
  const board = boards.map((each) => each.getBoundingClientRect()).find(({ width }) => width);
  const floor = document.querySelector("main")?.getBoundingClientRect().bottom ?? innerHeight;
  const { style } = area;
  const isBeside = board && innerWidth - board.right >= NARROWEST;
  style.cssText = "";
  style.left = `${isBeside ? board.right : 0}px`;
  style.bottom = `${innerHeight - floor}px`;
  if (!board || isBeside || area.offsetHeight <= floor - board.bottom) return;

  // It must cover the bar, or the header, whichever leaves more room.
  const below = innerHeight - board.bottom;
  const isBelow = below >= Math.min(area.offsetHeight, board.top);
  style.maxHeight = `${(isBelow ? below : board.top) - MARGIN}px`;
  style.bottom = isBelow ? "0" : "auto";
  style.top = isBelow ? "auto" : "0";
}

/** Shows a message, and returns what removes it. One that reports trouble stays until then. */
export function showNotice(lang: Lang, text: string, action?: NoticeAction, stays = false) {
  const area = noticeArea();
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
  placeNotices();
  const expire = () => {
    if (notice.matches(":hover, :focus-within")) setTimeout(expire, SHOWN_MS);
    else close();
  };
  if (!stays) setTimeout(expire, SHOWN_MS * (action ? 2 : 1));
  return close;
}
