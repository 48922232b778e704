// Carries a room's logs to and from the relay, and knows who is there.
//
// Newcomers add their identity to the door, a posting that anyone with the link may write. The
// organiser reads the log of each, now or days later, and puts them on the roster.
import { signal } from "@preact/signals";
import { Connection } from "../../net/connection";
import { Author } from "../../net/keys";
import { Space, type SpaceListener } from "../../net/space";
import { readLog } from "./logs";
import { MOST_MEMBERS, type Room } from "./room";

const POLL_MS = 250;
const RESEND_MS = 5000;
/** Half of what the relay lets a connection send. */
const BYTES_PER_MS = 16;
const BEAT_MS = 25_000;
/** A tab in the background may beat only once a minute. */
const ABSENT_MS = 70_000;
/** Those who all have something to say at once spread it over this long. */
const SPREAD_MS = 1500;

export class RoomChannel implements SpaceListener {
  readonly connection: Connection;
  /** When each of the others was last heard. */
  readonly present = signal<ReadonlyMap<string, number>>(new Map());
  /** Whether the relay has handed over what it keeps. */
  readonly isOnline = signal(false);
  /** The user's own log, as the relay has it. */
  readonly relayed = signal("");
  /** Whether the organiser has a later release. */
  readonly isOutdated = signal(false);
  private readonly space: Space;
  private readonly door: Author;
  private readonly timer = setInterval(() => this.poll(), POLL_MS);
  private followed: string[] = [];
  private atDoor: string[] = [];
  private sent = { text: "", at: 0 };
  private nextBeat = 0;
  private nextKnock?: number = 0;

  constructor(
    private readonly room: Room,
    findRelay: () => Promise<string[]>,
  ) {
    this.connection = new Connection(findRelay);
    this.door = new Author(room.keys.secret);
    this.space = new Space(this.connection, room.keys.secret, this);
    this.space.leaveWill(room.own, "bye");
    this.follow();
    this.space.join();
  }

  isHere(identity: string): boolean {
    return identity === this.room.own.identity || this.present.value.has(identity);
  }

  close() {
    clearInterval(this.timer);
    this.connection.close();
  }

  opened() {
    this.space.broadcast(this.room.own, "hello");
    this.nextBeat = Date.now() + BEAT_MS;
  }

  closed() {
    this.isOnline.value = false;
    this.relayed.value = "";
    this.present.value = new Map();
    this.atDoor = [];
    this.sent = { ...this.sent, at: 0 };
  }

  posted(author: string, text: string) {
    const { room } = this;
    if (author === this.door.identity) {
      this.atDoor = text.match(/[0-9a-f]{32}/g)?.slice(-MOST_MEMBERS) ?? [];
      return;
    }
    const read = readLog(text);
    if (author === room.own.identity) this.relayed.value = text;
    if (author === room.keys.organiser) this.isOutdated.value = read === "newer";
    if (typeof read === "object") room.take(author, { edition: read.edition, text });
  }

  broadcast(author: string, text: string) {
    const isOwn = author === this.room.own.identity;
    if (isOwn) this.isOnline.value = true;
    // A newcomer is told who is there. So is everyone, if another of the user's tabs has left.
    if (text === (isOwn ? "bye" : "hello")) {
      this.nextBeat = Math.min(this.nextBeat, Date.now() + SPREAD_MS * Math.random());
    }
    const present = new Map(this.present.peek()).set(author, Date.now());
    if (text === "bye") present.delete(author);
    this.present.value = present;
  }

  private poll() {
    this.follow();
    if (!this.isOnline.peek()) return;
    const now = Date.now();
    if (this.room.isOrganiser) this.admit();
    this.publish(now);
    this.knock(now);
    if (now < this.nextBeat) return;
    this.nextBeat = now + BEAT_MS;
    this.space.broadcast(this.room.own, "here");
    this.present.value = new Map([...this.present.peek()].filter(([, at]) => now - at < ABSENT_MS));
  }

  private get newcomers(): string[] {
    return this.room.admits ? this.atDoor.filter((id) => !this.room.knows(id)) : [];
  }

  private follow() {
    const { room, space } = this;
    const wanted = [
      room.own.identity,
      room.keys.organiser,
      ...(room.isOrganiser || room.admission !== "member" ? [this.door.identity] : []),
      ...room.members.peek().map(({ id }) => id),
      ...(room.isOrganiser ? this.newcomers : []),
    ];
    for (const id of this.followed) if (!wanted.includes(id)) space.unfollow(id);
    for (const id of wanted) space.follow(id);
    this.followed = wanted;
  }

  private admit() {
    try {
      for (const id of this.newcomers) this.room.admit(id, this.room.log(id).name ?? "");
    } catch (error) {
      // The log has no room for another name. They wait until the organiser has made some.
      console.warn(error);
      this.atDoor = [];
    }
  }

  /** Each visit posts at least once, since the relay forgets what nobody writes. */
  private publish(now: number) {
    const { room, sent } = this;
    const text = room.stored.peek()?.logs[room.own.identity]?.text;
    if (!text || this.isOutdated.peek() || (sent.text && text === this.relayed.peek())) return;
    const pause = text === sent.text ? RESEND_MS : sent.text.length / BYTES_PER_MS;
    if (now - sent.at < pause) return;
    this.sent = { text, at: now };
    this.space.post(room.own, text);
  }

  /** Of two who knock at once, the one who is overwritten sees that and knocks again. */
  private knock(now: number) {
    const { identity } = this.room.own;
    if (this.room.admission !== "waiting") return;
    if (this.atDoor.includes(identity)) {
      this.nextKnock = undefined;
      return;
    }
    this.nextKnock ??= now + SPREAD_MS * Math.random();
    if (now < this.nextKnock) return;
    this.nextKnock = now + SPREAD_MS * (1 + Math.random());
    this.space.post(this.door, [...this.newcomers, identity].join(" "));
  }
}
