// The rooms that this tab is in. One stays connected while its user plays or solves elsewhere.
import { computed, effect, signal, untracked } from "@preact/signals";
import { lang, words } from "../../locales/text";
import { findRelay } from "../../net/relay-address";
import { nameOfSpace } from "../../net/space";
import { type StoredRoom, storedRooms } from "../../store/things/rooms";
import { explain } from "../../ui/errors";
import { open, visit } from "../../ui/navigation";
import { notify, warn } from "../../ui/notice";
import { seriesOfSecrets } from "../live/channel";
import { callOff, joinArranged } from "../live/state";
import { Boards, MOST_BOARDS } from "./boards";
import * as games from "./games";
import { handIn } from "./homework";
import { Room, roomOfLink } from "./room";
import { RoomChannel } from "./room-channel";
import { isCalledOff, openGames, ownGame, presentGames, takeResults } from "./tournament";

const t = words("rooms");
const liveWords = words("live");
const entered = new Map<string, OpenRoom>();

export type OpenRoom = ReturnType<typeof connect>;
/** `isLive` says that the site has a relay. */
export type RoomProps = OpenRoom & { isLive: boolean };

export function reasonOf(error: unknown): string {
  const refusal = `${(error as { refusal?: string }).refusal}`;
  return t.has(refusal) ? t(refusal) : explain(lang.peek(), error);
}

/** Runs what may be refused, and tells the user why it was. Returns whether it was done. */
export function attempt(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch (error) {
    notify(reasonOf(error));
    return false;
  }
}

export function allRooms(): Room[] {
  return storedRooms.names().map((id) => new Room(storedRooms.at(id)));
}

export function showRoom(room: string, tab?: string) {
  open("rooms", { params: { room, ...(tab && { tab }) } });
}

/** Returns its id. The key must outlast a crash before anything is signed with it. */
export async function keepRoom(room: StoredRoom): Promise<string> {
  const id = nameOfSpace(room.secret);
  if (!storedRooms.at(id).peek()) await storedRooms.at(id).set(room);
  return id;
}

export async function openRoomLink(fragment: string) {
  open("rooms", { params: { room: await keepRoom(roomOfLink(fragment)) } }, { replace: true });
}

/** Puts a game on the board, to play or to watch. Returns its series. */
export function goToGame(room: Room, game: games.Arranged): string {
  const { identity } = room.own;
  const device = games.isPlayedBy(game, identity) ? room.keys.device : undefined;
  const secrets = games.secretsOf(game, room.keys.secret, device);
  const fresh = game.host.id === identity ? games.hostTable(game, secrets) : undefined;
  // Its acceptance would take the user out of this game.
  if (device && room.log().challenge) games.challenge(room);
  const tab = device ? ("round" in game ? "tournament" : "people") : "boards";
  joinArranged({ ...secrets, room: { room: room.id, tab } }, fresh);
  return seriesOfSecrets(secrets);
}

export function accept(room: Room, challenger: string) {
  const game = games.answer(room, challenger, true);
  if (game) goToGame(room, game);
}

function followChallenge(room: Room) {
  const answer = games.answerTo(room);
  untracked(() => {
    if (answer === "declined") {
      notify(liveWords("declined", { name: room.nameOf(`${room.log().challenge?.to}`) ?? "" }));
      games.challenge(room);
    } else if (answer) goToGame(room, answer);
  });
}

/** The guest's game opens once its host has begun it, which may be long after the pairing. */
function followPairings(room: Room, boards: Boards) {
  const { opened } = room.stored.value ?? {};
  const isOff = opened && isCalledOff(room, opened.key);
  const game = ownGame(room);
  const isReady = game && (game.host.id === room.own.identity || boards.seen.value.has(game.key));
  untracked(() => {
    if (isOff) {
      room.keep(() => ({ opened: undefined }));
      callOff(opened.series, (wasShown) => {
        if (wasShown) showRoom(room.id, "tournament");
        notify(t("calledOff"));
      });
    }
    if (!isReady || game.key === opened?.key) return;
    const series = goToGame(room, game);
    room.keep(() => ({ opened: { key: game.key, series } }));
  });
}

function connect(room: Room) {
  const channel = new RoomChannel(room, findRelay);
  const boards = new Boards(room.keys.secret, channel.connection);
  const isWallShown = signal(false);
  /** The tournament's present round, and the club's games. */
  const wall = computed(() =>
    [...presentGames(room), ...games.clubGames(room)].slice(0, MOST_BOARDS),
  );
  const challenger = computed(
    () => games.challengers(room).find(({ id }) => channel.isHere(id))?.id,
  );
  // What was stored days ago may have been settled since, or changed on another device.
  const whenOnline = (job: () => void) => () => channel.isOnline.value && job();
  const jobs = [
    () => {
      const awaited = room.isOrganiser ? openGames(room) : [];
      const own = ownGame(room);
      const unopened = own && own.key !== room.stored.value?.opened?.key ? [own] : [];
      boards.watch([...unopened, ...awaited, ...(isWallShown.value ? wall.value : [])]);
    },
    whenOnline(() => (room.isOrganiser ? takeResults(room, boards.seen.value) : handIn(room))),
    whenOnline(() => followChallenge(room)),
    whenOnline(() => followPairings(room, boards)),
    () => room.stored.value?.device === room.keys.device || disconnect(room.id),
  ];
  const stops = jobs.map((job) => effect(() => void attempt(job)));
  const announce = () => {
    const id = challenger.value;
    if (!id || visit.value.params.room === room.id) return undefined;
    const action = { label: words("play")("accept"), run: () => accept(room, id) };
    return untracked(() => warn(t("challenges", { name: room.nameOf(id) ?? "" }), action));
  };
  stops.push(effect(announce));
  return { room, channel, boards, isWallShown, wall, stops };
}

/** For a room that has been left, or whose key a backup has replaced. */
function disconnect(id: string) {
  const { channel, boards, stops = [] } = entered.get(id) ?? {};
  entered.delete(id);
  for (const stop of stops) stop();
  boards?.watch([]);
  channel?.close();
}

/** Nothing for a room that this browser does not have. Live games must have loaded. */
export function enterRoom(id: string): OpenRoom | undefined {
  const stored = storedRooms.at(id);
  if (stored.value && !entered.has(id)) {
    untracked(() => entered.set(id, connect(new Room(stored))));
  }
  return entered.get(id);
}
