// Where a lesson's link leads: the board that its author saw in Share.
import { useMemo } from "preact/hooks";
import { adoptStyles } from "../../lib/dom";
import { codedError } from "../../lib/errors";
import { words } from "../../locales/text";
import { Actions } from "../../ui/button";
import { ICONS } from "../../ui/icon";
import { open, type Params, type ScreenProps, useTitle } from "../../ui/navigation";
import { Game } from "../../wasm/play";
import { stoneSound } from "../play/sound";
import { boardAt } from "./board";
import { SiteBoard } from "./site-board";
import css from "./style.css";

/** Throws if the address, or a link in it, is damaged. */
function lessonAt(params: Params) {
  const board = boardAt(params);
  const [game, ...others] = board?.record?.split(" ").map((link) => Game.fromLink(link)) ?? [];
  if (!board || !game) throw codedError("damaged-link", "The lesson's address is cut off.");
  return { board, game, name: board.title || (others.length === 0 && game.lesson().title) };
}

export default function Lesson({ params }: ScreenProps) {
  adoptStyles(css);
  const { board, game, name } = useMemo(() => lessonAt(params), []);
  useTitle(name || undefined);
  const isPuzzle = board.attributes.mode === "puzzle";
  const run = () => open("study", { save: game.save() });
  // A pupil who comes back to a set finds what is solved. Study would show a puzzle's answer.
  return (
    <div class="page lesson-page">
      <SiteBoard board={board} save={isPuzzle ? "lesson" : undefined} onmove={stoneSound} />
      {board.caption && <p>{board.caption}</p>}
      <Actions
        class="tools"
        actions={[!isPuzzle && { label: words("share")("study"), icon: ICONS.study, run }]}
      />
    </div>
  );
}
