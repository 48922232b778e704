// A game's picture and a few lines about it, for a row of a list.
import { adoptStyles } from "../../lib/dom";
import { words } from "../../locales/text";
import { isCopyId } from "../../store/ids";
import type { Row } from "../../store/types";
import { Icon } from "../../ui/icon";
import { Thumbnail } from "../../ui/thumbnail";
import { factsOfGame, nameOfGame } from "./describe";
import { ICONS } from "./icons";
import css from "./style.css";

adoptStyles(css);

const t = words("games");

/** The character of a black stone on the first cell, in a row's `stones`. */
const FIRST_STONE = 48;

function boardOf({ width, height, stones }: Row) {
  const cells = new Uint8Array(width * height);
  for (const character of stones) {
    const code = character.charCodeAt(0) - FIRST_STONE;
    cells[code >> 1] = 1 + (code & 1);
  }
  return { width, height, cells };
}

export function GameSummary({ row, warning }: { row: Row; warning?: string }) {
  const name = nameOfGame(row);
  const round = row.round && t("roundOf", { round: row.round });
  const occasion = [row.title !== name && row.title, row.event, round].filter(Boolean).join(" · ");
  const signs = [isCopyId(row.id) && t("isCopy"), row.original && t("hasEditedCopy")];
  return (
    <>
      <Thumbnail board={boardOf(row)} />
      <span class="games-words">
        <b>{name}</b>
        <small>{occasion}</small>
        <small>{factsOfGame(row)}</small>
        <small class="bad">{warning}</small>
        <small class="games-signs">
          {row.hasNotes && <Icon path={ICONS.notes} />}
          {[row.hasNotes && t("hasNotes"), ...signs].filter(Boolean).join(" · ")}
        </small>
      </span>
    </>
  );
}
