// A tournament: its rounds, its table, and the organiser's controls.
import { signal, useSignal } from "@preact/signals";
import { download } from "../../lib/dom";
import { lang, words } from "../../locales/text";
import { Actions, Button } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { Select, TextField } from "../../ui/fields";
import { confirmAction, Dialog } from "../../ui/modal";
import { type PairingResult, type TournamentView, tournamentCsv } from "../../wasm/full";
import { showPaper } from "../share/paper";
import { describeTerms, openNewTournament } from "./dialogs";
import type { Room } from "./room";
import { attempt, type OpenRoom, reasonOf } from "./state";
import { act, enter, recordsOf, viewOf } from "./tournament";

const t = words("rooms");
const HEADINGS = ["rank", "name", "points", "buchholz", "sonnebornBerger", "played"] as const;
const SCORES = { "1-0": "1–0", "0-1": "0–1", "=": "½–½", "+-": "+ –", "-+": "– +", "--": "– –" };
const FORFEITS: string[] = ["+-", "-+", "--"];

interface Shown {
  view: TournamentView;
}

function Standings({ view }: Shown) {
  const figure = (value: number) => <td>{value.toLocaleString(lang.value)}</td>;
  return (
    <table class="room-table">
      <tr>
        <th aria-label={t("rank")}>#</th>
        <th class="name">{t("name")}</th>
        <th>{t("points")}</th>
        <th>
          <abbr title={t("buchholz")}>BH</abbr>
        </th>
        <th>
          <abbr title={t("sonnebornBerger")}>SB</abbr>
        </th>
      </tr>
      {view.standings.map((row) => (
        <tr key={row.player}>
          <td>{row.rank}</td>
          <th class="name" scope="row">
            {view.players[row.player]?.name}
            {view.players[row.player]?.withdrawn && <small> {t("withdrawn")}</small>}
          </th>
          {[row.points, row.buchholz, row.sonnebornBerger].map(figure)}
        </tr>
      ))}
    </table>
  );
}

/** With a `room`, the results can be changed. */
function Pairings({ view, round, room }: Shown & { round: number; room?: Room }) {
  const nameOf = (player: number | null) => view.players[player ?? -1]?.name ?? "";
  const row = ([first, second, result]: TournamentView["rounds"][0][0], board: number) => {
    const choose = (value: string) =>
      room &&
      attempt(() =>
        act(room, {
          type: "set-result",
          round,
          board,
          result: (value || null) as PairingResult | null,
        }),
      );
    const chooser = room && (
      <select
        aria-label={`${nameOf(first)} – ${nameOf(second)}`}
        value={result ?? ""}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">…</option>
        {Object.entries(SCORES).map(([value, score]) => (
          <option value={value}>
            {FORFEITS.includes(value) ? `${score} ${t("forfeit")}` : score}
          </option>
        ))}
      </select>
    );
    return (
      <tr key={board}>
        <td>{board + 1}</td>
        <td class="name">{nameOf(first)}</td>
        <td class="score">
          {second === null ? t("bye") : (chooser ?? (result ? SCORES[result] : "…"))}
        </td>
        <td class="name">{nameOf(second)}</td>
      </tr>
    );
  };
  return <table class="room-table pairings">{view.rounds[round]?.map(row)}</table>;
}

function openPlayers({ room, channel }: OpenRoom) {
  const typed = signal("");
  const problem = signal("");
  // A notice would lie under the dialog.
  const run = (action: () => unknown) => () => {
    try {
      problem.value = "";
      action();
    } catch (error) {
      problem.value = reasonOf(error);
    }
  };
  const enterTyped = () => {
    const names = typed.value.split("\n").filter((name) => name.trim());
    enter(
      room,
      names.map((name) => ({ id: "", name })),
    );
    typed.value = "";
  };
  showDialog((close) => {
    const entrants = room.tournament.value?.entrants ?? [];
    const isLive = channel.isOnline.value;
    const others = isLive ? room.members.value.filter(({ id }) => !entrants.includes(id)) : [];
    const here = others.filter(({ id }) => channel.isHere(id));
    const change = (value: string) => Object.assign(typed, { value });
    return (
      <Dialog title={t("players")} close={close} class="rooms-dialog">
        {here.length > 0 && (
          <Button label={t("enterHere")} run={run(() => enter(room, here))} primary />
        )}
        <TextField name="names" label={t("names")} rows={3} value={typed.value} change={change} />
        <Button label={t("enterNames")} run={run(enterTyped)} disabled={!typed.value.trim()} />
        {problem.value && (
          <p class="bad" role="alert">
            {problem.value}
          </p>
        )}
        <ul>
          {others.map((member) => (
            <li key={member.id} class="row">
              <span class="note">{member.name}</span>
              <Button label={t("enter")} run={run(() => enter(room, [member]))} />
            </li>
          ))}
          {viewOf(room)?.players.map(({ name, withdrawn }, player) => (
            <li key={player} class="row">
              <b>{`${player + 1}. ${name}`}</b>
              <Button
                class="quiet"
                label={t(withdrawn ? "return" : "withdraw")}
                run={run(() => act(room, { type: withdrawn ? "return" : "withdraw", player }))}
              />
            </li>
          ))}
        </ul>
      </Dialog>
    );
  });
}

function exportsOf(room: Room, view: TournamentView, round: number) {
  const title = room.settings.value?.title ?? "";
  const records = recordsOf(room);
  const save = (kind: string, text: string) => download(`${title}.${kind}`, new Blob([text]));
  const csv = () =>
    tournamentCsv(
      room.tournament.value?.state ?? "",
      HEADINGS.map((key) => t(key)),
    );
  const sheets = () => (
    <div class="sheet">
      <h2>{title}</h2>
      <Standings view={view} />
      {round >= 0 && <h3>{t("round", { number: round + 1 })}</h3>}
      <Pairings view={view} round={round} />
    </div>
  );
  return [
    { label: words("print")("print"), run: () => showPaper(title, () => ({ sheets })) },
    { label: t("csv"), run: () => save("csv", csv()) },
    records.length > 0 && { label: t("sgf"), run: () => save("sgf", records.join("\n")) },
  ];
}

export function TournamentTab(props: OpenRoom) {
  const { room } = props;
  const chosen = useSignal({ round: 0, of: 0 });
  const [log, view] = [room.tournament.value, viewOf(room)];
  const start = { label: t("newTournament"), run: () => openNewTournament(room) };
  if (!log) {
    return (
      <section class="card">
        <p class="note">{t("tournamentAbout")}</p>
        <Button {...start} primary />
      </section>
    );
  }
  if (!view) return <p class="note">{words("site")("loading")}</p>;
  const count = view.rounds.length;
  // A new round comes to the front.
  const round = chosen.value.of === count ? Math.min(chosen.value.round, count - 1) : count - 1;
  const rounds = view.rounds.map((_, at) => [at, t("round", { number: at + 1 })] as const);
  const choose = (round: number) => Object.assign(chosen, { value: { round, of: count } });
  const isReady = view.players.length >= 3;
  const step = (type: "pair-round" | "unpair-round") => () => attempt(() => act(room, { type }));
  const controls = [
    { label: t("players"), run: () => openPlayers(props), primary: !isReady },
    { label: t("pair", { number: count + 1 }), run: step("pair-round"), primary: isReady },
  ];
  const lesser = [
    view.rounds.at(-1)?.every(([, , result]) => !result) && {
      label: t("unpair"),
      run: step("unpair-round"),
      class: "quiet",
    },
    {
      ...start,
      run: () => confirmAction(t("replaceQuestion"), start.label, start.run),
      class: "quiet",
    },
  ];
  return (
    <div class="halves">
      <section class="card">
        <p class="note">{`${t(view.system)} · ${describeTerms(log.terms)}`}</p>
        {count > 0 && (
          <Select
            name="round"
            label={t("pairings")}
            choices={rounds}
            value={round}
            change={choose}
          />
        )}
        <Pairings view={view} round={round} room={room.isOrganiser ? room : undefined} />
        {room.isOrganiser && <Actions actions={controls} />}
        {room.isOrganiser && <Actions actions={lesser} />}
      </section>
      {view.players.length > 0 && (
        <section class="card">
          <h2>{t("standings")}</h2>
          <Standings view={view} />
          <Actions actions={exportsOf(room, view, round)} />
        </section>
      )}
    </div>
  );
}
