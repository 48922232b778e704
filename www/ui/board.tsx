import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BoardView } from "../view/board-view";
import type { Pointer } from "../view/paint-pieces";
import type { Point, Scene, ViewOptions } from "../view/scene";
import { classes } from "./button";

interface BoardProps {
  scene: Scene;
  options: ViewOptions;
  /** A point was chosen. It may be occupied: the board judges nothing. */
  onPick?(point: Point): unknown;
  /** The pointer moved to another point, or left. */
  onPoint?(pointer: Pointer | undefined): unknown;
  /** For `aim`, `focus` and `picture`. */
  view?: RefObject<BoardView | null>;
  class?: string;
}

/** The canvas. It takes its container's width, or less if CSS gives it a height. */
export function Board({ scene, options, onPick, onPoint, view, class: name }: BoardProps) {
  const element = useRef<HTMLDivElement>(null);
  const own = useRef<BoardView>(null);
  const canvas = view ?? own;
  useLayoutEffect(() => {
    const made = new BoardView({}, element.current as HTMLElement);
    canvas.current = made;
    return () => made.dispose();
  }, []);
  useLayoutEffect(() => {
    const shown = canvas.current as BoardView;
    shown.onPick = (point) => onPick?.(point);
    shown.onPoint = (pointer) => onPoint?.(pointer);
    shown.show(scene, options);
  });
  return <div ref={element} class={classes("board-view", name)} />;
}
