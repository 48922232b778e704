// The rows of My games.
import { useMemo } from "preact/hooks";
import { DOUBLE_TAP_MS } from "../../lib/double-tap";
import { lang, words } from "../../locales/text";
import { openGame } from "../../store/games/open-game";
import { type Played, sessionOf } from "../../store/games/played";
import type { Row } from "../../store/types";
import { Icon } from "../../ui/icon";
import { goToPlay, open, remember, setParams } from "../../ui/navigation";
import { complain } from "../../ui/notice";
import { Thumbnail } from "../../ui/thumbnail";
import { resume } from "../play/keeping";
import { bringBack, stopPlaying, toBin } from "./actions";
import { nameOfGame } from "./describe";
import { openDetails } from "./details";
import { ICONS } from "./icons";
import { params, selection, toggle } from "./state";
import { GameSummary } from "./summary";

const t = words("games");
const named = words("errors");
const keepingWords = words("keeping");

let lastPress = Number.NEGATIVE_INFINITY;

/** After a removal the next row slides under the pointer, so a double tap counts once. */
function Tool({ label, icon, run }: { label: string; icon: string; run(): unknown }) {
  const pressed = ({ detail, timeStamp }: MouseEvent) => {
    if (detail > 0 && timeStamp - lastPress < DOUBLE_TAP_MS) return;
    lastPress = timeStamp;
    run();
  };
  return (
    <button type="button" class="icon" aria-label={label} title={label} onClick={pressed}>
      <Icon path={icon} />
    </button>
  );
}

/** Back returns to the same list, at the same row. */
function study(id: string, from = id) {
  setParams(params.value);
  remember({ data: { from } });
  open("study", { params: { game: id } });
}

function editDetails(id: string) {
  openGame({ id }).then((game) => openDetails(game, () => game.close()), complain);
}

export function GameRow({ row }: { row: Row }) {
  const { id, original } = row;
  const name = nameOfGame(row);
  if (selection.value) {
    return (
      <li>
        <label class="games-row">
          <input
            type="checkbox"
            checked={selection.value.has(id)}
            aria-label={t("selectGame", { name })}
            onChange={() => toggle(id)}
          />
          <GameSummary row={row} />
        </label>
      </li>
    );
  }
  return (
    <li>
      <button type="button" class="games-row" data-id={id} onClick={() => study(id)}>
        <GameSummary row={row} />
      </button>
      <div class="games-tools">
        {original && (
          <Tool label={t("openEditedCopy")} icon={ICONS.notes} run={() => study(original, id)} />
        )}
        {!row.deleted && (
          <Tool label={t("detailsOf", { name })} icon={ICONS.details} run={() => editDetails(id)} />
        )}
        {row.deleted ? (
          <Tool
            label={t("bringBackGame", { name })}
            icon={ICONS.undo}
            run={() => bringBack([id])}
          />
        ) : (
          <Tool label={t("deleteGame", { name })} icon={ICONS.bin} run={() => toBin([id])} />
        )}
      </div>
    </li>
  );
}

function glanceAt(played: Played) {
  const session = sessionOf(played);
  const game = session.game();
  const glance = {
    ...game.options(),
    cells: game.cells(),
    moves: game.status().moves,
    ...session.view().score,
  };
  game.free();
  session.free();
  return glance;
}

/** A game in progress, which goes back on the Play screen's board. */
export function PlayingRow({ played }: { played: Played }) {
  const glance = useMemo(() => glanceAt(played), [played.save]);
  const { width, height, rule, moves, first, second } = glance;
  const [black = "", white = ""] = played.names ?? [];
  const name = nameOfGame({ black, white, title: "" });
  const facts = [
    first + second > 0 && keepingWords("series", { first, second }),
    named(rule),
    `${width}×${height}`,
    t("moves", { count: moves }),
    new Date(played.updated).toLocaleString(lang.value, {
      dateStyle: "medium",
      timeStyle: "short",
    }),
  ];
  return (
    <li>
      <button type="button" class="games-row" onClick={() => resume(played.id) && goToPlay()}>
        <Thumbnail board={glance} />
        <span class="games-words">
          <b>{name}</b>
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </span>
      </button>
      <div class="games-tools">
        <Tool
          label={t("removeGame", { name })}
          icon={ICONS.close}
          run={() => stopPlaying(played.id)}
        />
      </div>
    </li>
  );
}
