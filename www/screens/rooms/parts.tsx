// What the pages of Rooms share.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../../ui/icon";
import { Thumbnail } from "../../ui/thumbnail";
import { Game } from "../../wasm/play";

export const PEOPLE_ICON =
  "M5 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M2 20a6 6 0 0 1 12 0m1-15a3 3 0 1 1 0 6m2 3q5 1 5 6";

export const SCORES = {
  "1-0": "1–0",
  "0-1": "0–1",
  "=": "½–½",
  "+-": "+ –",
  "-+": "– +",
  "--": "– –",
};

interface IntroProps {
  icon: string;
  title: string;
  about: string;
  children?: ComponentChildren;
}

/** A card that says what a part of Rooms is for, above the way to begin. */
export function Intro({ icon, title, about, children }: IntroProps) {
  return (
    <section class="card">
      <div class="row">
        <span class="badge">
          <Icon path={icon} />
        </span>
        <div class="grows">
          <h2>{title}</h2>
          <p class="note">{about}</p>
        </div>
      </div>
      {children}
    </section>
  );
}

/** The whole board of a save. */
export function Position({ save }: { save: string }) {
  const board = useMemo(() => {
    const game = Game.load(save);
    const board = { ...game.options(), cells: game.cells() };
    game.free();
    return board;
  }, [save]);
  return <Thumbnail board={board} crop={null} />;
}
