// A space on the relay: the topics that one secret opens, such as those of a game.
//
//   wuziqi/NAME/IDENTITY   one author's posting. Only they can write it, and the relay keeps the last.
//   wuziqi/NAME/all        broadcasts, from anyone, to whoever is there now.
import type { Connection, Packet, Subscriber } from "./connection";
import { type Letter, seal, unseal } from "./envelope";
import { type Author, derive } from "./keys";

const NAME_LENGTH = 20;
const ALL = "all";
const REMEMBERED = 8;

export interface SpaceListener {
  opened?(): void;
  closed?(): void;
  /** The text is empty if somebody has overwritten it, on a relay that lets them. */
  posted(author: string, text: string, wasKept: boolean): void;
  /** Without this, the relay is not asked for broadcasts. */
  broadcast?(author: string, text: string): void;
}

/** Gives away nothing of the secret. */
export function nameOfSpace(secret: string): string {
  return derive(secret, "series").slice(0, NAME_LENGTH);
}

export class Space implements Subscriber {
  private readonly prefix: string;
  private readonly key: string;
  /** The authors who are followed, each with the highest counter seen on their topic. */
  private readonly followed = new Map<string, number>();
  /** The last few packets sent from here, which need no checking when they come back. */
  private sent: (Packet & { letter: Letter })[] = [];

  constructor(
    private readonly connection: Connection,
    secret: string,
    private readonly listener: SpaceListener,
  ) {
    this.prefix = `wuziqi/${nameOfSpace(secret)}/`;
    this.key = derive(secret, "cipher");
  }

  join() {
    this.connection.add(this);
  }

  leave() {
    this.connection.remove(this, this.topics());
  }

  /** Hears of an author's postings from now on, beginning with the one that the relay keeps. */
  follow(identity: string) {
    if (this.followed.has(identity)) return;
    this.followed.set(identity, 0);
    this.connection.subscribe([this.prefix + identity]);
  }

  unfollow(identity: string) {
    if (this.followed.delete(identity)) this.connection.unsubscribe([this.prefix + identity]);
  }

  /** Asks the relay again for all that it keeps of those who are followed. */
  read() {
    this.connection.subscribe(this.topics());
  }

  /** Replaces the author's posting. Follow the author first: it has arrived when it comes back. */
  post(author: Author, text: string) {
    // The time serves where the relay has lost the last counter.
    const counter = Math.max((this.followed.get(author.identity) ?? 0) + 1, Date.now());
    this.followed.set(author.identity, counter);
    this.connection.publish(this.packet(author.identity, author, counter, text), true);
  }

  broadcast(author: Author, text: string) {
    this.connection.publish(this.packet(ALL, author, Date.now(), text), false);
  }

  /** Has the relay broadcast this when the connection is lost. A connection has only one will. */
  leaveWill(author: Author, text: string) {
    this.connection.will = this.packet(ALL, author, Date.now(), text);
  }

  opened() {
    this.read();
    this.listener.opened?.();
  }

  closed() {
    this.listener.closed?.();
  }

  received({ topic, payload }: Packet, wasKept: boolean) {
    if (!topic.startsWith(this.prefix)) return;
    const isSame = (sent: Packet) =>
      sent.topic === topic &&
      sent.payload.length === payload.length &&
      sent.payload.every((byte, at) => byte === payload[at]);
    const letter = this.sent.find(isSame)?.letter ?? unseal(this.key, topic, payload);
    const name = topic.slice(this.prefix.length);
    const counter = this.followed.get(name);
    if (name === ALL && letter) this.listener.broadcast?.(letter.author, letter.text);
    if (counter === undefined) return;
    if (letter?.author !== name) return this.listener.posted(name, "", wasKept);
    this.followed.set(name, Math.max(counter, letter.counter));
    this.listener.posted(name, letter.text, wasKept);
  }

  private topics(): string[] {
    const names = [...this.followed.keys(), ...(this.listener.broadcast ? [ALL] : [])];
    return names.map((name) => this.prefix + name);
  }

  private packet(name: string, author: Author, counter: number, text: string): Packet {
    const topic = this.prefix + name;
    const letter = { author: author.identity, counter, text };
    const packet = { topic, payload: seal(this.key, topic, author, letter), letter };
    this.sent = [packet, ...this.sent].slice(0, REMEMBERED);
    return packet;
  }
}
