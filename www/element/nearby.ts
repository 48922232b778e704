// A canvas on a phone takes megabytes, so only the boards near the screen hold one.
import type { BoardView } from "../view/board-view";

/** Returns the function that stops watching. */
export function drawWhenNear(view: BoardView): () => void {
  const window = view.element.ownerDocument.defaultView ?? globalThis;
  let isNear = false;
  const follow = () => (isNear ? view.wake() : view.dispose());
  const observer = new window.IntersectionObserver(
    (entries) => {
      isNear = Boolean(entries.at(-1)?.isIntersecting);
      follow();
    },
    { rootMargin: "50%" },
  );
  const wake = () => view.wake();
  follow();
  observer.observe(view.element);
  window.addEventListener("beforeprint", wake);
  window.addEventListener("afterprint", follow);
  return () => {
    observer.disconnect();
    window.removeEventListener("beforeprint", wake);
    window.removeEventListener("afterprint", follow);
  };
}
