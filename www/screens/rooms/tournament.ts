// A room's tournament. Rust pairs and ranks; this ties its entrants to members and to live games.
import { signal } from "@preact/signals";
import { dayName, today } from "../../lib/days";
import { randomId } from "../../store/ids";
import { complain } from "../../ui/notice";
import * as full from "../../wasm/full";
import type { Board } from "./boards";
import { type Arranged, isPlayedBy } from "./games";
import type { GameTerms, Member, TournamentLog } from "./logs";
import { distinctName, type Room } from "./room";

const isLoaded = signal(false);
const views = new WeakMap<TournamentLog, full.TournamentView>();

export interface PairedGame extends Arranged {
  round: number;
  board: number;
  result: full.PairingResult | null;
}

export function isForfeit(result: string | null): boolean {
  return result === "+-" || result === "-+" || result === "--";
}

/** From the side of the first seat. */
export function resultOf({ winner }: full.Ending): full.PairingResult {
  return ({ first: "1-0", second: "0-1", draw: "=" } as const)[winner ?? "draw"];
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
  room.write({ tournament: { id: randomId(), terms, state } });
  room.keep(() => ({ records: {} }));
}

/** Throws `tournament-refused`. */
export function act(room: Room, action: full.TournamentAction, more?: Partial<TournamentLog>) {
  const log = room.tournament.peek() as TournamentLog;
  room.write({ tournament: { ...log, ...more, state: full.changeTournament(log.state, action) } });
}

/** The organiser's own word on a game. If it is being played live, that calls it off. */
export function adjudge(
  room: Room,
  round: number,
  board: number,
  result: full.PairingResult | null,
) {
  const before = room.tournament.peek()?.adjudged;
  const isKnown = before?.round === round;
  const others = isKnown ? before.boards.filter((other) => other !== board) : [];
  const adjudged = { round, boards: result ? [...others, board] : others };
  const isLive = presentGames(room).some((game) => game.round === round && game.board === board);
  act(room, { type: "set-result", round, board, result }, isLive || isKnown ? { adjudged } : {});
}

/** Enters all of them or, if it throws, none. A typed name has an empty `id`. */
export function enter(room: Room, players: Member[]) {
  const log = room.tournament.peek() as TournamentLog;
  let { state } = log;
  const taken: Member[] = [...full.viewTournament(state).players];
  for (const { id, name } of players) {
    const entrant = { id, name: distinctName(name, taken) };
    state = full.changeTournament(state, { type: "enter", ...entrant });
    taken.push(entrant);
  }
  room.write({ tournament: { ...log, state } });
}

/** The games between two members, in all rounds. The others are played on real boards. */
export function pairedGames(room: Room): PairedGame[] {
  const log = room.tournament.value;
  const view = viewOf(room);
  if (!log || !view) return [];
  return view.rounds.flatMap((pairings, round) =>
    pairings.flatMap(({ first, second, result }, board) => {
      const [host, guest] = [view.players[first], view.players[second ?? -1]];
      if (!host?.id || !guest?.id) return [];
      const key = `${log.id} ${round} ${host.id} ${guest.id}`;
      return { key, host, guest, terms: log.terms, round, board, result };
    }),
  );
}

/** Those of the round that was paired last. */
export function presentGames(room: Room): PairedGame[] {
  const count = viewOf(room)?.rounds.length;
  return pairedGames(room).filter(({ round }) => round + 1 === count);
}

/** The game that the user is to play now. */
export function ownGame(room: Room): PairedGame | undefined {
  if (room.admission !== "member") return undefined;
  return presentGames(room).find((game) => !game.result && isPlayedBy(game, room.own.identity));
}

/** Whether the organiser has entered its result, or has taken back the round or the tournament. */
export function isCalledOff(room: Room, key: string): boolean {
  const game = pairedGames(room).find((game) => game.key === key);
  if (!game) return viewOf(room) !== undefined;
  if (!game.result) return false;
  const { round, boards } = room.tournament.value?.adjudged ?? {};
  return isForfeit(game.result) || (round === game.round && Boolean(boards?.includes(game.board)));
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
  game.setInfo("DT", dayName(today()));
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
    const result = resultOf(ending);
    act(room, { type: "set-result", round: game.round, board: game.board, result });
    room.keep(({ records }) => ({ records: { ...records, [game.key]: sgfOf(room, game, seen) } }));
  }
}

/** The finished live games, in the order of the rounds. */
export function recordsOf(room: Room): string[] {
  return pairedGames(room).flatMap(({ key }) => room.stored.value?.records[key] ?? []);
}
