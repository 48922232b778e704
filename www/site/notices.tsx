import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../locales/text";
import { Button, classes } from "../ui/button";
import { visit } from "../ui/navigation";
import { type Notice, notices } from "../ui/notice";

const t = words("site");

const SHOWN_MS = 9000;
/** In CSS pixels: the least width in which a notice can be read, and its margin. */
const NARROWEST = 220;
const MARGIN = 8;

/** Puts the notices beside the board if there is room, or else under it, or else over it. */
export function placeNotices() {
  const area = document.getElementById("notices");
  if (!area?.firstChild) return;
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

function NoticeBox({ notice: { text, action, stays, close } }: { notice: Notice }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (stays) return;
    const expire = () => box.current?.matches(":hover, :focus-within") || close();
    const timer = setInterval(expire, SHOWN_MS * (action ? 2 : 1));
    return () => clearInterval(timer);
  }, []);
  const act = () => {
    close();
    action?.run();
  };
  return (
    <div class={classes("notice", stays && "stays")} ref={box}>
      <p>{text}</p>
      {action && <Button label={action.label} run={act} />}
      <Button class="icon" label={t("close")} symbol="×" run={close} />
    </div>
  );
}

export function Notices() {
  useLayoutEffect(placeNotices, [notices.value, visit.value.key]);
  useEffect(() => {
    addEventListener("resize", placeNotices);
    addEventListener("scroll", placeNotices, true);
  }, []);
  return (
    <aside id="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <NoticeBox key={notice.key} notice={notice} />
      ))}
    </aside>
  );
}
