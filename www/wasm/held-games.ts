// A module's memory is given back only after the script that filled it has ended, so a loop that
// drops its games would fill all of it. Past a budget, older games therefore wait as saves, which
// the garbage collector can take at any time.

const BUDGET_BYTES = 256 << 20;
/** Generous estimates of what a game takes, and of what each byte of its record adds. */
const GAME_BYTES = 8 << 10;
const BYTES_PER_RECORD_BYTE = 32;

interface Savable {
  save(): string;
  free(): void;
}

export class Held<Game> {
  constructor(
    /** The game, or its save while it waits. */
    public form: Game | string,
    readonly bytes: number,
  ) {}
}

export class HeldGames<Game extends Savable> {
  /** Those that are in the module, the latest last. */
  private inModule: Held<Game>[] = [];
  private bytes = 0;

  constructor(private readonly load: (save: string) => Game) {}

  hold(make: () => Game): Held<Game> {
    this.makeRoom();
    return this.admit(new Held(make(), GAME_BYTES));
  }

  /** Takes charge of the games that `make` builds from a record of this length. */
  holdAll(make: () => Game[], recordLength = 0): Held<Game>[] {
    this.makeRoom();
    const games = make();
    const bytes = GAME_BYTES + (BYTES_PER_RECORD_BYTE * recordLength) / games.length;
    return games.map((game) => this.admit(new Held(game, bytes)));
  }

  /** The game is good until the next call for another. */
  use(held: Held<Game>): Game {
    if (typeof held.form === "string") {
      this.makeRoom();
      held.form = this.load(held.form);
      this.admit(held);
    }
    return held.form;
  }

  private admit(held: Held<Game>): Held<Game> {
    this.inModule.push(held);
    this.bytes += held.bytes;
    return held;
  }

  /** The latest stays, so that two large games can be used in turn. */
  private makeRoom() {
    if (this.bytes <= BUDGET_BYTES) return;
    for (const held of this.inModule.splice(0, this.inModule.length - 1)) {
      const game = held.form as Game;
      held.form = game.save();
      game.free();
      this.bytes -= held.bytes;
    }
  }
}
