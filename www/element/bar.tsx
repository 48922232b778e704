// What stands under an embedded board. Its size depends on the mode and the width, never on the text.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Actions, type MaybeAction } from "../ui/button";
import type { Commentary, Progress } from "./mode";

export interface BarProps {
  mode: string;
  /** The names of the buttons to show, if not all. */
  controls?: string[];
  status?: string;
  actions?: MaybeAction[];
  note?: string;
  commentary?: Commentary;
  progress?: Progress;
}

/** For an element that scrolls, and goes back to its top when `text` changes. */
function useScroller<Element extends HTMLElement>(text: string | undefined) {
  const scroller = useRef<Element>(null);
  useLayoutEffect(() => {
    if (scroller.current && text) scroller.current.scrollTop = 0;
  }, [text]);
  return scroller;
}

export function Bar(props: BarProps) {
  const { mode, controls, status, actions = [], note, commentary, progress } = props;
  const statusLine = useScroller<HTMLParagraphElement>(mode === "puzzle" ? status : undefined);
  const comments = useScroller<HTMLDivElement>(commentary?.comment);
  const isWanted = (action: MaybeAction) =>
    action && (!controls || !action.name || controls.includes(action.name));
  if (mode === "diagram" && !note) return null;
  return (
    <div class="bar" data-mode={mode} data-controls={controls?.join(" ")}>
      {progress && (
        <div class="progress">
          <div>
            <p>{progress.text}</p>
            <progress aria-hidden="true" max={progress.count} value={progress.solved} />
          </div>
          <Actions actions={progress.actions} />
        </div>
      )}
      {mode !== "diagram" && (
        <div class="line">
          {/* A puzzle's status holds the author's comments, so it may scroll. */}
          <p
            ref={statusLine}
            role="status"
            class="status"
            tabIndex={mode === "puzzle" ? 0 : undefined}
          >
            {status}
          </p>
          <Actions actions={actions.filter(isWanted)} />
        </div>
      )}
      {commentary && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div ref={comments} class="commentary" tabIndex={0}>
          {commentary.title && <p class="title">{commentary.title}</p>}
          <Actions class="choices" actions={commentary.choices.filter(isWanted)} />
          <p role="status" class="comment">
            {commentary.comment}
          </p>
        </div>
      )}
      {note && <p class="note">{note}</p>}
    </div>
  );
}
