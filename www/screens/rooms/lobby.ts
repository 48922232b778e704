// Finds a stranger who wants the same game. Nothing is kept on the relay, and each seek has a new key.
//
// Of two seekers, the one whose identity sorts first asks. The other says yes to one asker only,
// and to none while asking somebody else. Whoever sorts last never asks, so no ring of waits forms.
import { Connection } from "../../net/connection";
import { Author, derive, newSecret } from "../../net/keys";
import { Space, type SpaceListener } from "../../net/space";
import type { GameTerms } from "./logs";

/** Everybody knows it. */
const LOBBY = "77757a697169206c6f62627920762031";
const REPEAT_MS = 2000;
/** An asker gives up after this long. One who has said yes stays longer, in case that was lost. */
const PATIENCE_MS = 10_000;

export class Seeker implements SpaceListener {
  readonly device = newSecret();
  readonly own = new Author(this.device);
  /** Each rule and clock has a space of its own. */
  readonly secret: string;
  readonly connection: Connection;
  private readonly space: Space;
  private readonly timer = setInterval(() => this.speak(), REPEAT_MS);
  private readonly silent = new Set<string>();
  private asked?: { id: string; at: number };
  private partner?: string;

  constructor(
    { save, clock }: GameTerms,
    findRelay: () => Promise<string[]>,
    private readonly paired: (host: string, guest: string) => void,
  ) {
    this.secret = derive(LOBBY, JSON.stringify([save, clock]));
    this.connection = new Connection(findRelay);
    this.space = new Space(this.connection, this.secret, this);
    this.space.join();
  }

  close() {
    clearInterval(this.timer);
    this.connection.close();
  }

  opened() {
    this.speak();
  }

  posted() {}

  broadcast(author: string, text: string) {
    const own = this.own.identity;
    const isFree = !this.partner && !this.asked;
    if (text === "seek" && isFree && own < author && !this.silent.has(author)) {
      this.asked = { id: author, at: Date.now() };
      this.speak();
    } else if (text === `ask ${own}`) {
      if (isFree) this.pair(author, own, author);
      this.space.broadcast(this.own, `${this.partner === author ? "yes" : "no"} ${author}`);
    } else if (author === this.asked?.id && [`yes ${own}`, `no ${own}`].includes(text)) {
      this.asked = undefined;
      if (text.startsWith("yes")) this.pair(author, author, own);
    }
  }

  private pair(partner: string, host: string, guest: string) {
    this.partner = partner;
    setTimeout(() => this.close(), 2 * PATIENCE_MS);
    this.paired(host, guest);
  }

  private speak() {
    if (this.asked && Date.now() - this.asked.at > PATIENCE_MS) {
      this.silent.add(this.asked.id);
      this.asked = undefined;
    }
    if (!this.partner) this.space.broadcast(this.own, this.asked ? `ask ${this.asked.id}` : "seek");
  }
}
