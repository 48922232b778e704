import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../locales/text";
import { pointAt, pointName } from "../../view/scene";
import type { Game } from "../../wasm/play";
import { match } from "./keeping";
import { boardOptions } from "./state";

const t = words("site");

function moveNames(game: Game): string[] {
  const { width, height } = game;
  const { labels } = boardOptions.value;
  const names = Array<string>(game.status().moves).fill("–");
  for (const [cell, number] of game.moveNumbers().entries()) {
    const point = pointAt(cell, width);
    if (number > 0) names[number - 1] = pointName(point, height, labels);
  }
  return names;
}

export function Moves() {
  const names = moveNames(match.value.game);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => list.current?.scrollTo(0, list.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [names.length]);
  return (
    <ol class="moves" tabindex={0} aria-label={t("moveList")} ref={list}>
      {names.map((name, index) => (
        <li value={index + 1}>{name}</li>
      ))}
    </ol>
  );
}
