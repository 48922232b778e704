// A Swiss in a room: an organiser and each player are the page's own room, table and client.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { effect, signal } from "@preact/signals";
import { Connection } from "../../www/net/connection";
import { Channel, tableOf } from "../../www/screens/live/channel";
import { Boards } from "../../www/screens/rooms/boards";
import { hostTable, isPlayedBy, secretsOf } from "../../www/screens/rooms/games";
import { newRoom, Room, roomOfLink } from "../../www/screens/rooms/room";
import { RoomChannel } from "../../www/screens/rooms/room-channel";
import * as tournament from "../../www/screens/rooms/tournament";
import { Game } from "../../www/wasm/full";
import { loadPlay } from "../../www/wasm/play";

const PLAYERS = 64;
const ROUNDS = 7;
const INTERRUPTED_ROUND = 2;
const THINKING_MS = 250;
const PATIENCE_MS = 120_000;

// The loaders ask for the modules by the bundle's names for them.
globalThis.fetch = async (url) =>
  new Response(readFileSync(`pkg/${/(\w+)Url$/.exec(`${url}`)?.[1]}/wuziqi_bg.wasm`));
await Promise.all([loadPlay(), tournament.loadTournaments()]);

/** @typedef {import("../../www/store/things/rooms").StoredRoom} StoredRoom */

/** @param {StoredRoom} data */
function roomInMemory(data) {
  const stored = signal(/** @type {StoredRoom | undefined} */ (data));
  const set = async (/** @type {StoredRoom | undefined} */ value) => {
    stored.value = value;
    return true;
  };
  /** @param {(room?: StoredRoom) => StoredRoom | undefined} edit */
  const update = (edit) => set(edit(stored.peek()));
  return new Room(Object.assign(stored, { set, update }));
}

/** @param {string} what
 * @param {() => unknown} condition */
async function until(what, condition) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`Still waiting for ${what}.`);
    await sleep(50);
  }
}

/** Plays the member's game of a round, once their own device has heard of it. The player whose
 * identity sorts first makes a row of five.
 * @param {Room} room
 * @param {number} round
 * @param {() => Promise<string[]>} findRelay
 * @param {() => void} moved */
async function playRound(room, round, findRelay, moved) {
  const { identity } = room.own;
  const find = () =>
    tournament.pairedGames(room).find((it) => it.round === round && isPlayedBy(it, identity));
  await until("a pairing", find);
  const game = /** @type {tournament.PairedGame} */ (find());
  const isHost = game.host.id === identity;
  const wins = identity < (isHost ? game.guest : game.host).id;
  const secrets = secretsOf(game, room.keys.secret, room.keys.device);
  const table = isHost ? hostTable(game, secrets) : tableOf(secrets);
  const connection = new Connection(findRelay);
  const channel = new Channel(table, secrets, connection, { changed() {} });
  for (let stones = 0; ; stones++) {
    await until("a move", () => table.view().canPlace || table.view().ending);
    if (table.view().ending) break;
    await sleep(THINKING_MS);
    const place = wins ? { x: stones, y: 0 } : { x: 2 * stones, y: 2 };
    table.apply(isHost ? "first" : "second", { place }, Date.now());
    channel.flush();
    moved();
  }
  await until("the last log", () => !table.tableView(Date.now()).unsent);
  channel.close();
  connection.close();
  return { key: game.key, result: wins === isHost ? "1-0" : "0-1" };
}

/** @param {string[]} urls
 * @param {() => unknown} interrupt called in the middle of the third round */
export async function playSwiss(urls, interrupt) {
  const findRelay = async () => urls;
  const terms = { save: new Game().save(), clock: null };
  const organiser = roomInMemory(newRoom("Swiss", "Organiser", terms));
  const players = Array.from({ length: PLAYERS }, () => roomInMemory(roomOfLink(organiser.link)));
  for (const [place, room] of players.entries()) room.write({ name: `Player ${place + 1}` });
  const channels = [organiser, ...players].map((room) => new RoomChannel(room, findRelay));
  const boards = new Boards(
    organiser.keys.secret,
    /** @type {RoomChannel} */ (channels[0]).connection,
  );
  effect(() => boards.watch(tournament.openGames(organiser)));
  effect(() => tournament.takeResults(organiser, boards.seen.value));
  const began = performance.now();
  await until("the roster", () => players.every(({ admission }) => admission === "member"));
  const joiningMs = performance.now() - began;
  await tournament.startTournament(organiser, "swiss", terms);
  tournament.enter(organiser, organiser.members.value.slice(1));

  /** @type {Map<string, string>} */
  const played = new Map();
  for (let round = 0; round < ROUNDS; round++) {
    tournament.act(organiser, { type: "pair-round" });
    let moves = 0;
    const moved = () => ++moves === 2 * PLAYERS && round === INTERRUPTED_ROUND && interrupt();
    const games = players.map((room) => playRound(room, round, findRelay, moved));
    for (const { key, result } of await Promise.all(games)) played.set(key, result);
    await until("the results", () => tournament.openGames(organiser).length === 0);
  }
  const tableIn = (/** @type {Room} */ room) => JSON.stringify(tournament.viewOf(room));
  await until("one table", () => players.every((room) => tableIn(room) === tableIn(organiser)));
  for (const channel of channels) channel.close();
  return {
    players: PLAYERS,
    planned: (ROUNDS * PLAYERS) / 2,
    right: tournament.pairedGames(organiser).filter((it) => it.result === played.get(it.key))
      .length,
    records: tournament.recordsOf(organiser).length,
    logBytes: organiser.stored.peek()?.logs[organiser.own.identity]?.text.length,
    joiningMs,
  };
}
