// The explorer's calls. It holds one library's index and one index of games at a time.
import {
  type DrillStep,
  Game,
  type GameFilter,
  Guide,
  LibraryExplorer,
  Study,
} from "../../../pkg/full/wuziqi";
import { download } from "../../lib/download";
import { using } from "../../lib/using";
import { dropFromCache, throughCache } from "../../lib/weights-cache";
import { currentCall, type ServedCall } from "../../lib/worker-server";
import { gameRows, refresh } from "./catalogue";
import { gameOf, readGames, unlessRefused } from "./games";
import { IndexedGames } from "./indexed-games";
import { latestGame, studyAt } from "./studies";

/** Some 10 ms of indexing, after which browsing gets its turn. */
const NODES_AT_ONCE = 20_000;

/** A library to look positions up in: the open game with this `key`, or else a kept one. */
export interface Book {
  key: string;
  id?: string;
}

/** What to merge: a kept library, a collection, or with neither all of My games. */
export interface MergeSource {
  library?: string;
  collection?: string;
}

interface Indexed extends Book {
  explorer: LibraryExplorer;
  /** The copy of a library that is not the open game. */
  copy?: Study;
  open?: Study;
}

export function explorerCalls() {
  let indexed: Indexed | undefined;
  let games: IndexedGames | undefined;
  let guide: Guide | undefined;
  let guideDrill: [LibraryExplorer, Study] | undefined;

  function dropBook() {
    indexed?.explorer.free();
    indexed?.copy?.free();
    indexed = undefined;
  }

  async function openBook({ key, id }: Book): Promise<[LibraryExplorer, Study]> {
    // Following another tab may have put a new copy of the open game in its place.
    const open = id ? undefined : studyAt(key);
    if (indexed?.key !== key || indexed.id !== id || indexed.open !== open) {
      dropBook();
      const copy = id ? Study.taking(gameOf(await latestGame({ id }))) : undefined;
      indexed = { key, id, copy, open, explorer: new LibraryExplorer(copy ?? studyAt(key)) };
    }
    return [indexed.explorer, indexed.copy ?? studyAt(key)];
  }

  function openGames(collection?: string): IndexedGames {
    if (games && games.collection === collection) return games;
    games?.free();
    games = new IndexedGames(collection);
    return games;
  }

  async function* gamesOf({ library: id, collection }: MergeSource, call: ServedCall) {
    if (id) {
      yield gameOf(await latestGame({ id }));
      return;
    }
    let done = 0;
    await refresh();
    for await (const stored of readGames(gameRows(collection).map((row) => row.id))) {
      if (call.stop) return;
      call.progress(() => done);
      done++;
      const game = unlessRefused(() => gameOf(stored));
      if (game) yield game;
    }
  }

  return {
    /** Tells the share that is done. Other calls go on meanwhile. */
    async indexBook(book: Book) {
      const call = currentCall();
      const [explorer] = await openBook(book);
      call.release();
      while (!call.stop && indexed?.explorer === explorer) {
        const share = explorer.advance(indexed.copy ?? studyAt(book.key), NODES_AT_ONCE);
        if (share >= 1) break;
        call.progress(() => share);
        await call.breathe();
      }
    },

    async lookUpInBook(book: Book, position: string) {
      const [explorer, study] = await openBook(book);
      return using(Game.load(position), (at) => explorer.lookUp(study, at));
    },

    async drill(book: Book, position: string, step: DrillStep) {
      const [explorer, study] = await openBook(book);
      return using(Game.load(position), (at) => explorer.drill(study, at, step));
    },

    /** Other calls go on meanwhile. */
    async loadGuide(url: string) {
      currentCall().release();
      if (guide) return;
      const bytes = await throughCache(url, download);
      try {
        guide ??= new Guide(bytes);
      } finally {
        if (!guide) await dropFromCache(url);
      }
    },

    /** It has no answer until the guide is loaded. */
    lookUpInGuide(position: string) {
      return using(
        Game.load(position),
        (at) => guide && { known: guide.lookUp(at), starts: guide.starts(at) },
      );
    },

    drillGuide(position: string, step: DrillStep) {
      return using(Game.load(position), (at) => {
        if (guide && step.kind === "start") {
          for (const held of guideDrill ?? []) held.free();
          const repertoire = Study.taking(guide.repertoire(at, step.side));
          guideDrill = [new LibraryExplorer(repertoire), repertoire];
        }
        return guideDrill?.[0].drill(guideDrill[1], at, step);
      });
    },

    /** Tells the share that is done. Other calls go on meanwhile. */
    indexGames(collection?: string) {
      const call = currentCall();
      call.release();
      return openGames(collection).catchUp(call);
    },

    lookUpInGames(collection: string | undefined, position: string, filter: GameFilter) {
      return using(Game.load(position), (at) => openGames(collection).lookUp(at, filter));
    },

    /** One tree of many games' first moves, on the board of `position`. Tells how many it has read. */
    async gather(source: MergeSource, position: string, moves?: number) {
      const call = currentCall();
      call.release();
      const { width, height, k, rule } = using(Game.load(position), (at) => at.options());
      const tree = Study.taking(new Game({ width, height, k, rule }));
      const counts = { merged: 0, skipped: 0 };
      try {
        for await (const game of gamesOf(source, call)) {
          counts[using(game, () => tree.merge(game, moves)) ? "merged" : "skipped"]++;
        }
        return { ...counts, save: tree.save() };
      } finally {
        tree.free();
      }
    },

    closeBook(key: string) {
      if (indexed?.key === key) dropBook();
    },
  };
}
