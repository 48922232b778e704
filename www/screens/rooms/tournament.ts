// A room's tournament. Rust pairs and ranks; this ties its entrants to members and to live games.
import { signal } from "@preact/signals";
import { randomId } from "../../store/ids";
import { complain } from "../../ui/notice";
import * as full from "../../wasm/full";
import type { Board } from "./boards";
import type { Arranged } from "./games";
import type { GameTerms, Member, TournamentLog } from "./logs";
import type { Room } from "./room";

const isLoaded = signal(false);
const views = new WeakMap<TournamentLog, full.TournamentView>();

export interface PairedGame extends Arranged {
  round: number;
  board: number;
  result: full.PairingResult | null;
}

export async function loadTournaments() {
  await full.loadFull();
  isLoaded.value = true;
}

/** Nothing until the module has loaded, which only a room with a tournament asks for. */
export function viewOf(room: Room): full.TournamentView | undefined {
  const log = room.tournament.value;
  if (log && !isLoaded.value) loadTournaments().catch(complain);
  if (!log || !isLoaded.value) return undefined;
  if (!views.has(log)) views.set(log, full.viewTournament(log.state));
  return views.get(log);
}

export async function startTournament(room: Room, system: full.System, terms: GameTerms) {
  await loadTournaments();
  const state = full.newTournament(system);
  room.write({ tournament: { id: randomId(), terms, state, entrants: [] } });
  room.keep(() => ({ records: {} }));
}

/** Throws `tournament-refused`. */
export function act(room: Room, action: full.TournamentAction) {
  const log = room.tournament.peek() as TournamentLog;
  room.write({ tournament: { ...log, state: full.changeTournament(log.state, action) } });
}

/** Enters all of them or, if it throws, none. A typed name has an empty `id`. */
export function enter(room: Room, players: Member[]) {
  const log = room.tournament.peek() as TournamentLog;
  const added = players.filter(({ id }) => !id || !log.entrants.includes(id));
  let { state } = log;
  for (const { name } of added) state = full.changeTournament(state, { type: "enter", name });
  const entrants = [...log.entrants, ...added.map(({ id }) => id)];
  room.write({ tournament: { ...log, state, entrants } });
}

/** The games between two members, in all rounds. The others are played on real boards. */
export function pairedGames(room: Room): PairedGame[] {
  const log = room.tournament.value;
  const view = viewOf(room);
  if (!log || !view) return [];
  const playerAt = (place: number | null) => {
    const id = log.entrants[place ?? -1];
    return id ? { id, name: view.players[place ?? -1]?.name ?? "" } : undefined;
  };
  return view.rounds.flatMap((pairings, round) =>
    pairings.flatMap(([first, second, result], board) => {
      const [host, guest] = [playerAt(first), playerAt(second)];
      const key = `${log.id} ${round} ${first} ${second}`;
      return host && guest ? { key, host, guest, terms: log.terms, round, board, result } : [];
    }),
  );
}

export function openGames(room: Room): PairedGame[] {
  return pairedGames(room).filter(({ result }) => !result);
}

function sgfOf(room: Room, { host, guest, round }: PairedGame, { save, view }: Board): string {
  const game = full.Game.load(save);
  for (const { seat, colour } of view.players) {
    game.setInfo(colour === "black" ? "PB" : "PW", (seat === "first" ? host : guest).name);
  }
  game.setInfo("EV", room.settings.peek()?.title ?? "");
  game.setInfo("RO", `${round + 1}`);
  const sgf = game.write("sgf");
  game.free();
  return sgf;
}

/** For the organiser: enters the results that have become final. */
export function takeResults(room: Room, boards: ReadonlyMap<string, Board>) {
  for (const game of openGames(room)) {
    const seen = boards.get(game.key);
    const ending = seen?.isAsArranged && seen.view.ending;
    if (!ending) continue;
    const result = ({ first: "1-0", second: "0-1", draw: "=" } as const)[ending.winner ?? "draw"];
    act(room, { type: "set-result", round: game.round, board: game.board, result });
    room.keep(({ records }) => ({ records: { ...records, [game.key]: sgfOf(room, game, seen) } }));
  }
}

/** The finished live games, in the order of the rounds. */
export function recordsOf(room: Room): string[] {
  return pairedGames(room).flatMap(({ key }) => room.stored.value?.records[key] ?? []);
}
