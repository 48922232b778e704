// A tournament: its rounds, its table, and the organiser's controls.
import { useSignal } from "@preact/signals";
import { download } from "../../lib/dom";
import { words } from "../../locales/text";
import { Actions, Button } from "../../ui/button";
import { ICONS } from "../../ui/icon";
import { confirmAction } from "../../ui/modal";
import { type PairingResult, type TournamentView, tournamentCsv } from "../../wasm/full";
import { showPaper } from "../share/paper";
import { describeTerms, openNewTournament } from "./dialogs";
import { openEntrants } from "./entrants";
import { Intro } from "./parts";
import type { Room } from "./room";
import { attempt, type RoomProps } from "./state";
import { Pairings, Standings } from "./tables";
import { act, adjudge, recordsOf, viewOf } from "./tournament";

const t = words("rooms");
const HEADINGS = ["rank", "name", "points", "buchholz", "sonnebornBerger", "played"] as const;

const standingsTitle = ({ obstacle }: TournamentView) =>
  t(obstacle === "no-pairing-left" ? "finalStandings" : "standings");

function exportsOf(room: Room, view: TournamentView, round: number) {
  const title = room.settings.value?.title ?? "";
  const records = recordsOf(room);
  const save = (kind: string, text: string) => download(`${title}.${kind}`, new Blob([text]));
  const headings = HEADINGS.map((key) => t(key));
  const csv = () => tournamentCsv(room.tournament.value?.state ?? "", headings);
  const sheets = () => (
    <div class="sheet">
      <h2>{title}</h2>
      {round >= 0 && <h3>{t("round", { number: round + 1 })}</h3>}
      {round >= 0 && <Pairings view={view} round={round} />}
      <h3>{standingsTitle(view)}</h3>
      <Standings view={view} />
    </div>
  );
  return [
    { label: words("print")("print"), run: () => showPaper(title, () => ({ sheets })) },
    { label: t("csv"), run: () => save("csv", csv()) },
    records.length > 0 && { label: t("sgf"), run: () => save("sgf", records.join("\n")) },
  ];
}

/** The organiser's next step, or what stands in its way. */
function Controls({ view, ...props }: RoomProps & { view: TournamentView }) {
  const { room } = props;
  const { obstacle, rounds } = view;
  const players = {
    label: t("players"),
    icon: ICONS.people,
    run: () => openEntrants(props),
    primary: obstacle === "too-few-players",
  };
  const pair = {
    label: t("pair", { number: rounds.length + 1 }),
    run: () => attempt(() => act(room, { type: "pair-round" })),
    primary: !obstacle,
    disabled: Boolean(obstacle),
  };
  const reason = `${obstacle}`;
  return (
    <>
      <Actions actions={[players, obstacle !== "no-pairing-left" && pair]} />
      <p class="note" role="status">
        {t.has(reason) && t(reason)}
      </p>
    </>
  );
}

interface RoundProps {
  room: Room;
  view: TournamentView;
  round: number;
  choose(round: number): unknown;
}

function Round({ room, view, round, choose }: RoundProps) {
  const step = (to: number, symbol: string) => {
    const label = t("round", { number: to + 1 });
    const button = <Button class="icon" label={label} symbol={symbol} run={() => choose(to)} />;
    return view.rounds[to] ? button : <span class="gap" />;
  };
  const change = (board: number, result: PairingResult | null) =>
    attempt(() => adjudge(room, round, board, result));
  const mayUnpair = room.isOrganiser && view.canUnpair && round === view.rounds.length - 1;
  const unpair = () => attempt(() => act(room, { type: "unpair-round" }));
  return (
    <section class="card">
      <div class="row rounds">
        {step(round - 1, "‹")}
        <h2 class="grows" aria-live="polite">
          {t("round", { number: round + 1 })}
        </h2>
        {step(round + 1, "›")}
      </div>
      <Pairings
        view={view}
        own={room.own.identity}
        round={round}
        change={room.isOrganiser ? change : undefined}
      />
      {mayUnpair && <Button class="quiet" icon={ICONS.undo} label={t("unpair")} run={unpair} />}
    </section>
  );
}

export function TournamentTab(props: RoomProps) {
  const { room } = props;
  const chosen = useSignal({ round: 0, of: 0 });
  const [log, view] = [room.tournament.value, viewOf(room)];
  const start = { label: t("newTournament"), run: () => openNewTournament(room) };
  if (!log) {
    return (
      <Intro icon={ICONS.ladder} title={t("tournament")} about={t("tournamentAbout")}>
        <Button {...start} primary />
      </Intro>
    );
  }
  if (!view) return <p class="note">{words("site")("loading")}</p>;
  const count = view.rounds.length;
  // A new round comes to the front.
  const round = chosen.value.of === count ? Math.min(chosen.value.round, count - 1) : count - 1;
  const choose = (round: number) => Object.assign(chosen, { value: { round, of: count } });
  const replace = () => confirmAction(t("replaceQuestion"), start.label, start.run);
  const hasPlayers = view.players.length > 0;
  return (
    <>
      <div class={hasPlayers ? "stack halves" : "stack"}>
        <div class="stack">
          <Intro icon={ICONS.ladder} title={t(view.system)} about={describeTerms(log.terms)}>
            {room.isOrganiser && <Controls {...props} view={view} />}
          </Intro>
          {count > 0 && <Round room={room} view={view} round={round} choose={choose} />}
        </div>
        {hasPlayers && (
          <section class="card">
            <h2>{standingsTitle(view)}</h2>
            <Standings view={view} own={room.own.identity} />
            <Actions actions={exportsOf(room, view, round)} />
          </section>
        )}
      </div>
      {room.isOrganiser && <Button {...start} run={replace} class="quiet" />}
    </>
  );
}
