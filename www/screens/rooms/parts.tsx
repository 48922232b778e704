// What the pages of Rooms share.
import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/icon";
import { Thumbnail, useBoardOfSave } from "../../ui/thumbnail";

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
  return <Thumbnail board={useBoardOfSave(save)} crop={null} />;
}
