// The Play screen's board: a <wuziqi-board> that shows the site's match.
import { effect, untracked } from "@preact/signals";
import { createElement } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { controllerOf } from "../../element/element";
import type { HostedController } from "../../element/hosted";
import { readThreats } from "./aids";
import { match } from "./keeping";
import { aim, boardOptions, playAgain } from "./state";

function keyPressed({ key, altKey, ctrlKey, metaKey }: KeyboardEvent) {
  if (key.toLowerCase() === "t" && !altKey && !ctrlKey && !metaKey) readThreats(match.value);
}

/** `started` is what the element's `ready` waits for. */
export function PlayBoard({ started }: { started: Promise<void> }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const board = controllerOf(element.current as HTMLElement) as HostedController;
    board.ready = started;
    effect(() => {
      board.view.configure(boardOptions.value);
      untracked(() => board.current()?.render());
    });
    effect(() => {
      const { value: shown } = match;
      untracked(() => board.host(shown, () => playAgain()));
    });
    effect(() => board.view.aim(aim.value.point));
  }, []);
  return createElement("wuziqi-board", { ref: element, onKeyDown: keyPressed });
}
