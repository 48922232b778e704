// The calls by which a page opens, edits and keeps games.
import { type Browse, Game } from "../../../pkg/full/wuziqi";
import type { Played } from "../played";
import { type Revision, randomId } from "../revision";
import { unkeptLines } from "./backup";
import type { Incoming } from "./intake";
import { type Library, type Source, versionOfRead } from "./library";
import { studyQueries } from "./study-queries";
import type { Answer, Command, JournalEntry, Snapshot } from "./types";
import { unlessRefused, using, versionOfPlayed } from "./versions";

export interface Filed {
  id: string;
  rev: Revision;
  /** Where it is stored, if it is. */
  keptAs?: string;
}

export const keepingCalls = (library: Library) => ({
  async open(writer: string, source: Source): Promise<Required<Answer>> {
    const live = await library.open(writer, source);
    return { view: live.view(), snapshot: live.snapshot() };
  },

  close: (writer: string) => library.lives.release(writer),

  browse(writer: string, browse: Browse): Answer {
    const live = library.lives.held(writer);
    live.study.browse(browse);
    return { view: live.view() };
  },

  edit: (writer: string, command: Command) => library.lives.edit(writer, command),

  query(writer: string, name: keyof typeof studyQueries, args: unknown[]): unknown {
    const query = studyQueries[name] as (...args: unknown[]) => unknown;
    return query(library.study(writer), ...args);
  },

  /** Answers with what will be written, if anything. */
  async recover(entry: JournalEntry): Promise<Snapshot | "damaged" | undefined> {
    const live = await library.lives.recover(entry);
    library.lives.flush();
    return typeof live === "object" ? live.snapshot() : live;
  },

  async saveOf(id: string, played?: Played): Promise<string> {
    return using(await library.gameOf(id, played), (game) => game.save());
  },

  unkept: () => unkeptLines(library),
});

export const writingCalls = (library: Library) => ({
  /** Keeps a new game at once, even if another is like it, and answers with its id. */
  async keep(save: string): Promise<string> {
    const { row, ...body } = using(Game.load(save), versionOfRead);
    const id = `k${randomId()}`;
    await library.intake.take(1, () => ({ ...body, row: { ...row, id }, by: "put" }));
    return id;
  },

  /** Stores games of the desk. */
  async file(games: Played[]): Promise<Filed[]> {
    const incoming = games.flatMap((played): Incoming[] => {
      const version = unlessRefused(() => versionOfPlayed(played));
      return version ? [{ ...version, by: "put" }] : [];
    });
    const { results } = await library.intake.take(incoming.length, (index) => incoming[index]);
    return incoming.map(({ row: { id, rev } }, index) => {
      const result = results[index];
      return { id, rev, keptAs: result?.outcome === "unkept" ? undefined : result?.id };
    });
  },

  /** Offers storage again what it has refused. */
  async retry() {
    await library.intake.retry();
    await library.lives.flush();
  },
});
