import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../locales/text";
import { Button, classes } from "../ui/button";
import { type Notice, notices } from "../ui/notice";

const t = words("site");

const SHOWN_MS = 9000;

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

/** They stand at the foot of the screen, whose panel gives up `--notices` of its height. */
export function Notices() {
  const area = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    const makeRoom = () =>
      document.body.style.setProperty("--notices", `${element.offsetHeight}px`);
    new ResizeObserver(makeRoom).observe(element);
  }, []);
  return (
    <aside id="notices" aria-live="polite" ref={area}>
      {notices.value.map((notice) => (
        <NoticeBox key={notice.key} notice={notice} />
      ))}
    </aside>
  );
}
