// A tournament's standings and pairings, on the screen and on paper.
import { lang, words } from "../../locales/text";
import { classes } from "../../ui/button";
import type { Pairing, PairingResult, StandingsRow, TournamentView } from "../../wasm/full";
import { SCORES } from "./parts";
import { isForfeit } from "./tournament";

const t = words("rooms");
const SHORT = { buchholz: "BH", sonnebornBerger: "SB" };

interface TableProps {
  view: TournamentView;
  /** The identity whose row stands out. */
  own?: string;
}

export function Standings({ view, own }: TableProps) {
  const tieBreaks = Object.keys(SHORT) as (keyof typeof SHORT)[];
  // The one that decides first stands first.
  if (view.system === "round-robin") tieBreaks.reverse();
  const figure = (value: number) => value.toLocaleString(lang.value);
  const row = (standing: StandingsRow) => {
    const { id, name, withdrawn } = view.players[standing.player] ?? {};
    const hasWon = standing.rank === 1 && view.obstacle === "no-pairing-left";
    return (
      <tr key={standing.player} class={classes(id === own && "own", hasWon && "winner")}>
        <td class="rank">{standing.rank}</td>
        <th class="name" scope="row">
          {name}
          {withdrawn && <small> {t("withdrawn")}</small>}
        </th>
        <td class="points">{figure(standing.points)}</td>
        {tieBreaks.map((key) => (
          <td>{figure(standing[key])}</td>
        ))}
      </tr>
    );
  };
  return (
    <table class="room-table standings">
      <caption>{tieBreaks.map((key) => `${SHORT[key]}: ${t(key)}`).join(" · ")}</caption>
      <thead>
        <tr>
          <th aria-label={t("rank")}>#</th>
          <th class="name">{t("name")}</th>
          <th>{t("points")}</th>
          {tieBreaks.map((key) => (
            <th aria-label={t(key)}>{SHORT[key]}</th>
          ))}
        </tr>
      </thead>
      <tbody>{view.standings.map(row)}</tbody>
    </table>
  );
}

interface PairingsProps extends TableProps {
  round: number;
  /** Lets the results be chosen. */
  change?(board: number, result: PairingResult | null): unknown;
}

export function Pairings({ view, own, round, change }: PairingsProps) {
  const row = ({ first, second, result }: Pairing, board: number) => {
    const [left, right] = [view.players[first], view.players[second ?? -1]];
    const chooser = change && (
      <select
        aria-label={`${left?.name} – ${right?.name}`}
        value={result ?? ""}
        onChange={({ currentTarget: { value } }) => change(board, (value || null) as PairingResult)}
      >
        <option value="">…</option>
        {Object.entries(SCORES).map(([value, score]) => (
          <option value={value}>{isForfeit(value) ? `${score} ${t("forfeit")}` : score}</option>
        ))}
      </select>
    );
    const isOwn = own && [left?.id, right?.id].includes(own);
    return (
      <tr key={`${round} ${board}`} class={classes(isOwn && "own")}>
        <td class="rank">{board + 1}</td>
        <td class="name left">{left?.name}</td>
        <td class="score">{right ? (chooser ?? (result ? SCORES[result] : "…")) : t("bye")}</td>
        <td class="name">{right?.name}</td>
      </tr>
    );
  };
  return (
    <table class="room-table pairings">
      <caption>{t("pairings")}</caption>
      <tbody>{view.rounds[round]?.map(row)}</tbody>
    </table>
  );
}
