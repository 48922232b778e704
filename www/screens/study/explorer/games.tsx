// What was played from the position on the board in My games or a collection, and how it ended.
import { lang } from "../../../locales/text";
import { Button } from "../../../ui/button";
import { ruleName } from "../../../ui/errors";
import { Select, TextField } from "../../../ui/fields";
import { open } from "../../../ui/navigation";
import { type Colour, samePoint } from "../../../view/scene";
import type { PlayedMove, Tally } from "../../../wasm/full";
import { GameSummary } from "../../games/summary";
import { Chips, Note } from "../parts";
import { play, turn, view } from "../state";
import { nameOfPoint, nameOfSide, percent, sideChoices } from "../words";
import { collectionChoices, IndexState, t } from "./parts";
import {
  chosenCollection,
  collectionId,
  filter,
  inGames,
  LISTED_AT_ONCE,
  listing,
  preferred,
} from "./state";

const RESULT_COLOURS = [
  ["black", "#1d1d1f"],
  ["draws", "#9a968e"],
  ["white", "#f7f5ef"],
] as const;

function narrow(change: Partial<typeof filter.value>) {
  filter.value = { ...filter.value, ...change };
}

export function GameFilters() {
  return (
    <div class="explorer-filter">
      <Select
        name="collection"
        label={t("lookIn")}
        choices={collectionChoices()}
        value={collectionId.value ?? ""}
        change={(id) => {
          chosenCollection.value = id;
        }}
      />
      <TextField
        name="player"
        label={t("player")}
        value={filter.value.player}
        change={(player) => narrow({ player })}
      />
      <Select<Colour | "">
        name="colour"
        label={t("playing")}
        choices={[["", t("eitherColour")], ...sideChoices()]}
        value={filter.value.colour ?? ""}
        change={(colour) => narrow({ colour: colour || null })}
      />
    </div>
  );
}

export function Games() {
  const found = inGames.answer.value;
  if (!found) return <IndexState of={inGames} />;
  const { total, moves, games, rules } = found;
  const { next, listed } = listing.value;
  const counted = filter.value.rule ?? view.value.row.rule;
  const rule = ruleName(lang.value, counted);
  const otherRules = rules
    .filter((other) => other.rule !== counted)
    .map((other) => ({
      label: `${ruleName(lang.value, other.rule)} · ${t("games", { count: other.games })}`,
      run: () => narrow({ rule: other.rule }),
    }));
  const chosen = moves.find(({ points }) => points.some((point) => samePoint(point, next)));
  const more = () => {
    listing.value = { next, listed: listed + LISTED_AT_ONCE };
  };
  const isEmpty = total.games === 0;
  return (
    <>
      <IndexState of={inGames} />
      {isEmpty && !inGames.indexing.value && <Note>{t("noGames", { rule })}</Note>}
      {moves.length > 0 && <h2>{t("scoreFor", { rule, side: nameOfSide(turn.value) })}</h2>}
      <div class="study-rows">
        {moves.map((move, place) => (
          <MoveRow key={place} move={move} isListed={move === chosen} />
        ))}
      </div>
      {!isEmpty && <p class="finding">{t("games", { count: total.games })}</p>}
      {!isEmpty && <Note>{tallyText(total)}</Note>}
      <Chips caption={t("otherRules")} actions={otherRules} />
      {!isEmpty && <h2>{next ? t("gamesWith", { move: nameOfPoint(next) }) : t("gamesHere")}</h2>}
      <ul class="games-list">
        {games.map(({ row, depth }) => (
          <li key={row.id}>
            <button
              type="button"
              class="games-row found-game"
              onClick={() =>
                open("study", { params: { game: row.id, at: `${depth}`, tab: "explorer" } })
              }
            >
              <GameSummary row={row} />
            </button>
          </li>
        ))}
      </ul>
      {(chosen?.tally ?? total).games > games.length && <Button label={t("showMore")} run={more} />}
    </>
  );
}

function MoveRow({ move, isListed }: { move: PlayedMove; isListed: boolean }) {
  const { points, tally, score } = move;
  const point = preferred(points);
  const list = () => {
    listing.value = { next: isListed ? null : point, listed: LISTED_AT_ONCE };
  };
  return (
    <div class="played-move">
      <button type="button" class="study-row" onClick={() => play(point)}>
        <b>{nameOfPoint(point)}</b>
        <span>{score === null ? "–" : percent(score / 100)}</span>
        <span class="tally" role="img" title={tallyText(tally)} aria-label={tallyText(tally)}>
          {RESULT_COLOURS.map(([result, background]) => (
            <i key={result} style={{ flexGrow: tally[result], background }} />
          ))}
        </span>
      </button>
      <Button label={t("games", { count: tally.games })} pressed={isListed} run={list} />
    </div>
  );
}

function tallyText({ black, white, draws }: Tally): string {
  return t("tally", {
    first: nameOfSide("black"),
    black,
    second: nameOfSide("white"),
    white,
    draws,
  });
}
