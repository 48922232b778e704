// The layout of a puzzle and of a review: a board, with a panel beside or below it.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { adoptStyles } from "../../lib/dom";
import { words } from "../../locales/text";
import { Board } from "../../ui/board";
import { Actions, classes, type MaybeAction } from "../../ui/button";
import { viewOptions } from "../../ui/settings";
import type { BoardView } from "../../view/board-view";
import type { Scene } from "../../view/scene";
import type { Attempt } from "./attempt";
import css from "./layout.css";
import { Zoom } from "./zoom";

const t = words("coach");

const FRAME = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";

/** It starts so where a whole board's points are smaller than a fingertip. */
const isZoomed = signal(matchMedia("(max-width: 600px), (max-height: 500px)").matches);

interface LayoutProps {
  board: ComponentChildren;
  /** A key that nothing inside has used. Returns whether it is used now. */
  onKey(key: string): boolean;
  children: ComponentChildren;
}

export function CoachLayout({ board, onKey, children }: LayoutProps) {
  adoptStyles(css);
  const pressed = (event: KeyboardEvent) => {
    if (!event.defaultPrevented && !event.altKey && onKey(event.key)) event.preventDefault();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: keys bubble up from the controls inside
    <div class="coach" onKeyDown={pressed}>
      {board}
      <div class="coach-panel">{children}</div>
    </div>
  );
}

interface AttemptProps {
  attempt: Attempt;
  actions: MaybeAction[];
  tools?: MaybeAction[];
  /** Goes above the status line, as the children go under the buttons. */
  header?: ComponentChildren;
  children?: ComponentChildren;
  /** Replaces the usual words for what is asked. */
  task?: string;
  /** An author's marks. With them the whole board is shown. */
  markup?: Scene["markup"];
}

export function AttemptPage(props: AttemptProps) {
  const { attempt, actions, tools = [], header, children, task, markup } = props;
  const view = useRef<BoardView>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const zoom = useMemo(() => new Zoom(), [attempt]);
  // On a phone that has just opened a link, the keyboard's cursor would look like a hint.
  useLayoutEffect(
    () => void (matchMedia("(pointer: coarse)").matches || view.current?.focus()),
    [],
  );
  useLayoutEffect(() => () => void attempt.apply("suspend"), [attempt]);
  const options = viewOptions(attempt.game.options());
  const { scene, text, tone } = attempt.present(options, task);
  // On a small phone, a lesson's idea would push the verdict and its buttons out of view.
  useLayoutEffect(() => {
    if (attempt.view.message.kind === "task" || attempt.view.state === "answered") return;
    status.current?.nextElementSibling?.scrollIntoView({ block: "nearest" });
    status.current?.scrollIntoView({ block: "nearest" });
  }, [attempt.view]);
  const board = (
    <Board
      view={view}
      scene={{ ...scene, markup, crop: isZoomed.value && !markup ? zoom.cropOf(scene) : null }}
      options={options}
      onPick={(point) => attempt.apply({ play: point })}
      onPoint={(pointer) => attempt.point(pointer)}
    />
  );
  const toggleZoom = () => {
    isZoomed.value = !isZoomed.value;
  };
  const zoomer = {
    label: t(isZoomed.value ? "wholeBoard" : "zoomIn"),
    icon: FRAME,
    run: toggleZoom,
  };
  return (
    <CoachLayout board={board} onKey={(key) => attempt.key(key)}>
      {header}
      <p ref={status} class={classes("coach-status", tone)} role="status">
        {text}
      </p>
      <Actions actions={actions} />
      {children}
      <Actions class="tools" actions={[!markup && zoomer, ...tools]} />
    </CoachLayout>
  );
}
