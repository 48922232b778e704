// The games of a room or the lobby. Each is an ordinary live game, whose secrets come from the room's.
import { derive, newSecret } from "../../net/keys";
import { randomId } from "../../store/ids";
import type { Secrets } from "../../store/things/live";
import { Table } from "../../wasm/play";
import { seriesOfSecrets } from "../live/channel";
import type { GameTerms, Member } from "./logs";
import type { Room } from "./room";

const LISTED_MS = 12 * 3_600_000;
const ANSWERS_KEPT = 8;
const GAMES_KEPT = 4;

export interface Arranged {
  /** Tells it from every other game of the room. */
  key: string;
  /** Has the first seat. */
  host: Member;
  guest: Member;
  terms: GameTerms;
}

/** A player's, given their key, or else a watcher's. */
export function secretsOf(game: Arranged, secret: string, device?: string): Secrets {
  const invitation = derive(secret, `${game.key} ${game.host.id} ${game.guest.id}`);
  return {
    watching: derive(invitation, "watching"),
    invitation: device ? invitation : null,
    host: game.host.id,
    device: device ?? newSecret(),
    arranged: { names: [game.host.name, game.guest.name] },
  };
}

/** The guest is seated before anything is published, so that nobody else can sit down. */
export function hostTable({ host, guest, terms }: Arranged, secrets: Secrets): Table {
  const series = seriesOfSecrets(secrets);
  const opponent = { kind: "live", you: "first", series, round: 1 } as const;
  const table = Table.host(terms.save, { opponent, clock: terms.clock }, host.id, Date.now());
  table.receiveRequest(guest.id, Date.now());
  return table;
}

export function isPlayedBy({ host, guest }: Arranged, identity: string): boolean {
  return host.id === identity || guest.id === identity;
}

/** The challenges that were accepted today, the latest first. */
export function clubGames(room: Room): Arranged[] {
  const { members = [], terms } = room.settings.value ?? {};
  const accepted = members.flatMap((host) =>
    (room.log(host.id).games ?? []).map((game) => ({ ...game, host })),
  );
  accepted.sort((one, other) => other.at - one.at);
  return accepted.flatMap(({ id, host, at, guest: wanted }) => {
    const guest = members.find((member) => member.id === wanted);
    const isListed = guest && terms && Date.now() - at < LISTED_MS;
    return isListed ? { key: `${id} ${host.id}`, host, guest, terms } : [];
  });
}

export function challenge(room: Room, to?: string) {
  room.write({ challenge: to ? { id: randomId(), to } : undefined });
}

/** Those whose challenge waits for the user's answer. */
export function challengers(room: Room): Member[] {
  return room.members.value.filter(({ id }) => {
    const { challenge } = room.log(id);
    return challenge?.to === room.own.identity && !room.log().answered?.includes(challenge.id);
  });
}

/** Returns the game, if it is accepted. */
export function answer(room: Room, guest: string, accepts: boolean): Arranged | undefined {
  const id = room.log(guest).challenge?.id;
  if (!id) return undefined;
  const answered = [id, ...(room.log().answered ?? [])].slice(0, ANSWERS_KEPT);
  const games = [{ id, guest, at: Date.now() }, ...(room.log().games ?? [])].slice(0, GAMES_KEPT);
  room.write({ answered, ...(accepts && { games, challenge: undefined }) });
  return clubGames(room).find(({ key }) => key === `${id} ${room.own.identity}`);
}

/** What has come of the user's own challenge. */
export function answerTo(room: Room): Arranged | "declined" | undefined {
  const { challenge } = room.log();
  if (!challenge || !room.log(challenge.to).answered?.includes(challenge.id)) return undefined;
  return clubGames(room).find(({ key }) => key === `${challenge.id} ${challenge.to}`) ?? "declined";
}
