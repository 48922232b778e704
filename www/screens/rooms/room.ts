// A room on this device: the logs that it holds, and what its user may change.
import { computed } from "@preact/signals";
import { codedError } from "../../lib/errors";
import { Author, newSecret } from "../../net/keys";
import { readingKeyOf } from "../../net/private-text";
import { nameOfSpace } from "../../net/space";
import type { Thing } from "../../store/registry";
import { LONGEST_NAME } from "../../store/things/live";
import { isLater, type Posting, type StoredRoom } from "../../store/things/rooms";
import { type GameTerms, type Log, logOf, type Member, type Settings, writeLog } from "./logs";

export const MOST_MEMBERS = 100;
/** The relay takes 32 KB, with the envelope. */
const LONGEST_LOG_BYTES = 32_000;
const LINK = /^room(\d+)-(?:([0-9a-f]{32})([0-9a-f]{32})$)?/;

/** Where the user stands. Until they are a member they can only look, and do homework. */
export type Admission = "searching" | "nameless" | "waiting" | "closed" | "removed" | "member";

export function newRoom(title: string, name: string, terms: GameTerms): StoredRoom {
  const device = newSecret();
  const id = new Author(device).identity;
  const members = [{ id, name }];
  const settings = { title, isOpen: true, terms, members, removed: [], homework: [] };
  const logs = { [id]: writeLog(1, { name, readingKey: readingKeyOf(device), settings }) };
  return {
    secret: newSecret(),
    organiser: id,
    device,
    isOrganiser: true,
    logs,
    records: {},
    handIns: {},
  };
}

/** Throws `damaged-link` or `newer-link`. */
export function roomOfLink(fragment: string): StoredRoom {
  const [, version, secret, organiser] = LINK.exec(fragment) ?? [];
  if (Number(version) > 1) throw codedError("newer-link", "The link is too new.");
  if (!secret || !organiser) throw codedError("damaged-link", "The link holds no room.");
  return { secret, organiser, device: newSecret(), logs: {}, records: {}, handIns: {} };
}

/** A second Ann is "Ann 2". */
export function distinctName(wanted: string, others: Pick<Member, "name">[]): string {
  const cut = (length: number) => [...wanted.trim()].slice(0, length).join("");
  let name = cut(LONGEST_NAME);
  for (let count = 2; others.some((other) => other.name === name); count++) {
    name = `${cut(LONGEST_NAME - 4)} ${count}`;
  }
  return name;
}

export class Room {
  readonly id: string;
  readonly own: Author;
  readonly keys: Pick<StoredRoom, "secret" | "organiser" | "device">;
  readonly isOrganiser: boolean;
  readonly settings = computed(() => this.log(this.keys.organiser).settings);
  readonly tournament = computed(() => this.log(this.keys.organiser).tournament);
  readonly members = computed(() => this.settings.value?.members ?? []);

  constructor(readonly stored: Thing<StoredRoom | undefined>) {
    const { secret, organiser, device } = stored.peek() as StoredRoom;
    this.keys = { secret, organiser, device };
    this.id = nameOfSpace(secret);
    this.own = new Author(device);
    this.isOrganiser = this.own.identity === organiser;
  }

  get link(): string {
    return `room1-${this.keys.secret}${this.keys.organiser}`;
  }

  get admission(): Admission {
    const settings = this.settings.value;
    if (!settings) return "searching";
    if (this.nameOf(this.own.identity) !== undefined) return "member";
    if (settings.removed.includes(this.own.identity)) return "removed";
    if (!this.admits) return "closed";
    return this.log().name ? "waiting" : "nameless";
  }

  /** Whether the user is a member, or has asked to be one and may yet be let in. */
  get isInside(): boolean {
    return this.admission === "member" || this.admission === "waiting";
  }

  get admits(): boolean {
    return Boolean(this.settings.value?.isOpen) && this.members.value.length < MOST_MEMBERS;
  }

  /** By default the user's own. */
  log(identity = this.own.identity): Log {
    return logOf(this.stored.value?.logs[identity]);
  }

  /** As the roster has it. */
  nameOf(identity: string): string | undefined {
    return this.members.value.find(({ id }) => id === identity)?.name;
  }

  /** Whether the organiser has let them in, or put them out. */
  knows(identity: string): boolean {
    const isRemoved = this.settings.value?.removed.includes(identity) ?? false;
    return isRemoved || this.nameOf(identity) !== undefined;
  }

  keep(edit: (room: StoredRoom) => Partial<StoredRoom>) {
    this.stored.update((room) => room && { ...room, ...edit(room) });
  }

  take(author: string, posting: Posting) {
    if (!isLater(posting, this.stored.peek()?.logs[author])) return;
    this.keep(({ logs }) => ({ logs: { ...logs, [author]: posting } }));
  }

  /** Changes the user's own log. Throws `room-too-large`. */
  write(changes: Log) {
    const before = this.stored.peek()?.logs[this.own.identity];
    const posting = writeLog((before?.edition ?? 0) + 1, { ...logOf(before), ...changes });
    if (new TextEncoder().encode(posting.text).length > LONGEST_LOG_BYTES) {
      throw codedError("room-too-large", "The relay would refuse so long a log.");
    }
    this.take(this.own.identity, posting);
  }

  /** For the organiser. */
  change(edit: (settings: Settings) => Partial<Settings>) {
    const settings = this.settings.peek();
    if (settings && this.isOrganiser) this.write({ settings: { ...settings, ...edit(settings) } });
  }

  admit(id: string, wanted: string) {
    if (!this.admits || this.knows(id) || !wanted.trim()) return;
    this.change(({ members }) => ({
      members: [...members, { id, name: distinctName(wanted, members) }],
    }));
  }

  /** The door closes too, since the link would let them back in under a new key. */
  remove(identity: string) {
    this.change(({ members, removed }) => ({
      members: members.filter(({ id }) => id !== identity),
      removed: [...removed, identity],
      isOpen: false,
    }));
  }
}
