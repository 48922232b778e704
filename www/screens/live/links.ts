// The secrets of a live game, and the links that pass them on.
//
// The invitation is a random secret. The one for watching is derived from it, and the game's name on
// the relay from that. Each link also names the host, whose log says who has the other seat.
import { codedError } from "../../lib/errors";
import { Author, derive, newSecret } from "../../net/keys";
import type { Secrets, StoredSeat } from "../../store/things/live";
import { Table } from "../../wasm/play";

const VERSION = 2;
const PART = /[0-9a-f]{32}/g;
/** How many secrets and identities each kind of link holds. */
const PARTS: Record<string, number> = { live1: 1, live2: 2, watch2: 2, seat2: 3 };

function invited(invitation: string, host: string, device = newSecret()): Secrets {
  return { watching: derive(invitation, "watching"), invitation, host, device };
}

export function newSecrets(): Secrets {
  const device = newSecret();
  return invited(newSecret(), new Author(device).identity, device);
}

/** Players had no keys of their own in version 1, so they get theirs from the invitation. */
function keyInVersion1(invitation: string, player: "host" | "guest") {
  const secret = derive(invitation, player);
  return { secret, identity: new Author(secret).identity };
}

/** Reads a fragment such as `live2-…`. Throws `damaged-link`, `newer-link` or `old-watching-link`. */
export function secretsOfLink(fragment: string): Secrets {
  const [, kind, version, body = ""] = /^([a-z]+)(\d+)-(.*)$/.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw codedError("newer-link", "The link is too new.");
  if (fragment.startsWith("watch1-")) throw codedError("old-watching-link", "It names no host.");
  const parts = body.match(PART) ?? [];
  if (parts.length !== PARTS[`${kind}${version}`] || parts.join("") !== body) {
    throw codedError("damaged-link", "The link holds no secret.");
  }
  const [secret = "", host = keyInVersion1(secret, "host").identity, device] = parts;
  if (kind !== "watch") return invited(secret, host, device);
  return { watching: secret, invitation: null, host, device: newSecret() };
}

export function invitationLink({ invitation, host }: Secrets): string {
  return `live${VERSION}-${invitation}${host}`;
}

export function watchingLink({ watching, host }: Secrets): string {
  return `watch${VERSION}-${watching}${host}`;
}

/** Whoever opens it plays in this seat. */
export function seatLink({ invitation, host, device }: Secrets): string {
  return `seat${VERSION}-${invitation}${host}${device}`;
}

/** A stored seat in the present version. A watcher's of version 1 cannot tell who the host is. */
export function upToDate(seat?: StoredSeat): (StoredSeat & { secrets: Secrets }) | undefined {
  if (!seat) return undefined;
  const { invitation, host } = seat.secrets;
  if (host) return { ...seat, secrets: { ...seat.secrets, host } };
  if (!invitation) return undefined;
  const keys = [keyInVersion1(invitation, "host"), keyInVersion1(invitation, "guest")] as const;
  const [state, own] = Table.migrate(seat.state ?? "", keys[0].identity, keys[1].identity);
  const device = keys.find(({ identity }) => identity === own)?.secret ?? seat.secrets.device;
  const secrets = invited(invitation, keys[0].identity, device);
  return { secrets, state, isPlayer: own !== undefined, updated: seat.updated };
}
