// A game that is open for Study. It lives in the worker; each edit's effect comes back here and
// goes into the outbox before it is shown.
import { type Signal, signal } from "@preact/signals";
import { codeOf } from "../../lib/errors";
import type { Browse, Edit, Study } from "../../wasm/full";
import { NEW_ID, randomId } from "../ids";
import { type News, onNews, tellUser } from "../news";
import { typedComments } from "../things/device";
import type { Latest, View } from "../worker/studies";
import type { studyQueries } from "../worker/study-queries";
import { changeGame, unwrittenChanges } from "./changes";
import { ask, worker, workerFailures } from "./client";
import { leftovers } from "./leftovers";

export type { View };

type Queries = typeof studyQueries;
type ArgsOf<Query> = Query extends (study: Study, ...args: infer Args) => unknown ? Args : never;

/** How many closed games keep their history of undo. */
const CLOSED_KEPT = 8;
/** A closed game with more nodes stays only until another is opened. */
const LARGE = 20_000;

/** The last one used is last. */
let games: OpenGame[] = [];

export class OpenGame {
  /** Its name in the worker. */
  readonly key = randomId();
  /** It also changes when another tab, or Play, changes the game. */
  readonly view = signal() as Signal<View>;
  holders = 0;
  private readonly storedId: Signal<string>;
  /** The revision on show, unless the game is stored nowhere. */
  private rev?: string;
  private readonly ownRevs = new Set<string>();
  private failuresAtOpening = -1;
  private turn: Promise<unknown> = Promise.resolve();
  /** The edits and moves of the cursor that have not been answered. */
  private readonly waiting: (Edit | Browse)[] = [];

  constructor(
    id: string,
    private readonly save?: string,
  ) {
    this.storedId = signal(id);
  }

  /** It changes if a conflict makes this a second version. */
  get id(): string {
    return this.storedId.value;
  }

  browse(browse: Browse): Promise<View> {
    return this.command(browse, () => worker.ask("browse", this.key, browse));
  }

  edit(edit: Edit): Promise<View> {
    return this.command(edit, async () => {
      const { view, contents } = await worker.ask("edit", this.key, edit);
      if (!contents) return view;
      const { rev, kept } = changeGame(this.id, contents, this.rev);
      this.rev = rev;
      this.ownRevs.add(rev);
      await kept;
      return view;
    });
  }

  query<Name extends keyof Queries>(name: Name, ...args: ArgsOf<Queries[Name]>) {
    const answer = this.inTurn(() => worker.ask("query", this.key, name, args));
    return answer as Promise<ReturnType<Queries[Name]>>;
  }

  /** Says whether it is an opening library or a game. */
  setLibrary(isLibrary: boolean): Promise<View> {
    return this.inTurn(async () => {
      changeGame(this.id, { facts: { isLibrary } });
      this.view.value = await worker.ask("setFacts", this.key, { isLibrary });
      return this.view.peek();
    });
  }

  /** Each `openGame` needs one. What was asked before is still done and kept. */
  close() {
    this.holders--;
  }

  /** Takes in what has been stored since this copy last looked. */
  follow(): Promise<void> {
    return this.inTurn(async () => {
      const pending = unwrittenChanges(this.id).filter(({ rev }) => !this.ownRevs.has(rev));
      if (pending.some(({ isWhole }) => isWhole)) return this.openInWorker();
      if (unwrittenChanges(this.id).length > 0) return;
      this.show(await worker.ask("follow", this.key, this.id, this.rev));
    });
  }

  /** Opens it in the worker, or brings the copy that is there up to date. */
  load(): Promise<void> {
    return this.view.peek() ? this.follow() : this.inTurn(async () => {});
  }

  hear({ games = [], written = {} }: News) {
    const id = written[this.rev ?? ""];
    if (id && id !== this.id) {
      this.storedId.value = id;
      tellUser({ kind: "bothKept" });
    }
    const isOwn = Object.keys(written).some((rev) => this.ownRevs.has(rev));
    if (!isOwn && this.holders > 0 && games.includes(this.id)) this.follow().catch(console.warn);
  }

  /** The letters in the comment box are on show before the worker has them. */
  keepTypedComment() {
    const last = this.waiting.at(-1);
    const isTyping = this.waiting.every(({ kind }) => kind === "comment");
    if (last?.kind !== "comment" || !isTyping) return;
    typedComments.at(this.id).set({ way: this.view.peek().way, text: last.text });
  }

  /** Frees its copy in the worker. */
  drop() {
    this.turn = this.turn.then(() => worker.ask("close", this.key)).catch(console.warn);
    this.failuresAtOpening = -1;
  }

  private show({ rev, view }: Latest) {
    this.rev = rev;
    this.view.value = view;
  }

  private async openInWorker() {
    const { id, save } = this;
    const source = { id, save, isNew: id.startsWith(NEW_ID), way: this.view.peek()?.way };
    const failures = workerFailures;
    this.show(await worker.ask("open", this.key, { ...source, pending: unwrittenChanges(id) }));
    this.failuresAtOpening = failures;
  }

  private command(command: Edit | Browse, send: () => Promise<View>): Promise<View> {
    this.waiting.push(command);
    const answer = this.inTurn(async () => {
      this.view.value = await send();
      return this.view.peek();
    });
    return answer.finally(() => this.waiting.shift());
  }

  /** One call is sent at a time. If the worker has gone, the game is first opened again. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const answer = this.turn.then(async () => {
      if (this.failuresAtOpening !== workerFailures) await this.openInWorker();
      return work();
    });
    this.turn = answer.catch(codeOf);
    return answer;
  }
}

function dropOldGames() {
  const closed = games.filter(({ holders }) => holders === 0).reverse();
  const isSpare = (game: OpenGame, age: number) =>
    age >= CLOSED_KEPT || (game.view.peek()?.row.nodes ?? LARGE) >= LARGE;
  const spare = closed.filter(isSpare);
  for (const game of spare) game.drop();
  games = games.filter((game) => !spare.includes(game));
}

async function hold(id: string, save?: string): Promise<OpenGame> {
  const game = games.find((other) => other.id === id) ?? new OpenGame(id, save);
  game.holders++;
  games = [...games.filter((other) => other !== game), game];
  dropOldGames();
  try {
    await game.load();
  } catch (error) {
    game.close();
    games = games.filter((other) => other !== game);
    throw error;
  }
  const typed = typedComments.at(id).peek();
  if (typed) {
    typedComments.at(id).set(undefined);
    await game.browse({ kind: "way", way: typed.way });
    await game.edit({ kind: "comment", text: typed.text });
  }
  return game;
}

/**
 * The tab's one copy of a stored game. A save alone finds the copy that has the user's notes, and
 * neither gives an empty board. Nothing is stored before the first edit.
 */
export async function openGame({ id, save }: { id?: string; save?: string }): Promise<OpenGame> {
  const known = id ?? (save ? await ask("findCopy", save) : NEW_ID + randomId());
  return hold(known ?? randomId(), save).catch(async (error) => {
    if (codeOf(error) !== "gone" || !id) throw error;
    // An earlier release's games may still be on their way.
    await leftovers.done;
    return hold(id);
  });
}

/** Puts a new game in My games, even if another is like it, and gives its id. */
export async function keepGame(save: string): Promise<string> {
  const id = randomId();
  await changeGame(id, await worker.ask("contentsOf", save)).kept;
  return id;
}

onNews((news) => {
  for (const game of games) game.hear(news);
});
addEventListener("pagehide", () => {
  for (const game of games) game.keepTypedComment();
});
