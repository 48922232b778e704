// The file last opened: its games, and their place in My games.
import { Game } from "../../../pkg/full/wuziqi";
import { codedError, codeOf } from "../../lib/errors";
import { keepNow, keepSoon } from "./keeper";
import { itemOf, type Kept, keepAll, remove } from "./library";
import type { FileContents, ReadOptions } from "./types";

const MAX_BYTES = 32 << 20;
/** How each game of an export starts. Inside a comment, its brackets would be escaped. */
const EXPORTED = "(;GM[4]FF[4]CA[UTF-8]";

export interface RecordInput {
  record: Blob | string;
  /** An export of My games may be past the limits of one record, and is then read game by game. */
  isExport?: boolean;
}

async function readGames({ record, isExport }: RecordInput, options: ReadOptions): Promise<Game[]> {
  if (typeof record === "string") return Game.read(record, options);
  const unreadable = (error: Error) => Promise.reject(codedError("unreadable-file", error.message));
  const start = await record.slice(0, EXPORTED.length).text().catch(unreadable);
  try {
    if (record.size > MAX_BYTES) throw codedError("too-large", "the record is larger than 32 MB");
    return Game.read(await record.arrayBuffer().catch(unreadable), options);
  } catch (error) {
    if (!isExport || start !== EXPORTED || !codeOf(error)?.startsWith("too-")) throw error;
    const texts = (await record.text().catch(unreadable)).split(EXPORTED).slice(1);
    return texts.flatMap((text) => Game.read(EXPORTED + text));
  }
}

export class OpenedFile {
  games: Game[] = [];
  /** For each game, once it has been written. */
  kept: Kept[] = [];
  private options: ReadOptions = {};

  constructor(private readonly input: RecordInput) {}

  /** Reads the file, or reads it again with other assumptions. A failure changes nothing. */
  async read(changes: ReadOptions = {}) {
    const options = { ...this.options, ...changes };
    const games = await readGames(this.input, options);
    this.nameAfterFile(games);
    await keepNow();
    const misread = this.kept.filter(({ added }) => added);
    this.free();
    Object.assign(this, { games, options, kept: [] });
    keepSoon(this, async () => {
      if (misread.length > 0) await remove(misread);
      this.kept = await keepAll(games.map(itemOf));
    });
  }

  contents(): FileContents {
    const { record } = this.input;
    const assumed = new Set<FileContents["assumed"][number]>();
    const games = this.games.map((game) => {
      const report = game.report();
      for (const what of report?.assumed ?? []) assumed.add(what);
      return { ...game.summary(), warnings: report?.warnings.length ?? 0 };
    });
    return { name: record instanceof File ? record.name : "", games, assumed: [...assumed] };
  }

  /** Opening libraries and move lists have no names, and would all look alike in My games. */
  private nameAfterFile([game, another]: Game[]) {
    const { record } = this.input;
    if (!game || another || !(record instanceof File)) return;
    const { title, black, white } = game.summary();
    if (!title && !black && !white) game.setInfo("GN", record.name.replace(/\.\w+$/, ""));
  }

  /** Call `keepNow` first: a write that is still waiting needs the games. */
  free() {
    for (const game of this.games) game.free();
    this.games = [];
  }
}
