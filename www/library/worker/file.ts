// The file last opened, and its games' places in My games.
import { Game } from "../../../pkg/full/wuziqi";
import { codedError } from "../../lib/errors";
import { type KeptRead, type Library, versionOfRead } from "./library";
import type { Labels, ReadOptions, Row } from "./types";
import { using } from "./versions";

export interface RecordInput {
  record: Blob | string;
}

export interface FileContents {
  name: string;
  games: Row[];
  /** What any of its games leaves unstated. */
  assumed: NonNullable<Labels["assumed"]>;
}

interface OpenedFile extends RecordInput {
  options: ReadOptions;
  kept: KeptRead;
  contents: FileContents;
}

export const fileCalls = (library: Library) => {
  let file: OpenedFile | undefined;

  async function read(record: Blob | string, options: ReadOptions, replaces?: KeptRead) {
    const unreadable = (error: Error) =>
      Promise.reject(codedError("unreadable-file", error.message));
    const input =
      typeof record === "string" ? record : await record.arrayBuffer().catch(unreadable);
    const name = record instanceof File ? record.name : "";
    const versions = Game.read(input, options).map((game) => using(game, versionOfRead));
    const kept = await library.keepRead(versions, { name, replaces });
    const games = versions.map(({ row }, index) => ({ ...row, id: kept.ids[index] ?? row.id }));
    const assumed = [...new Set(games.flatMap((game) => game.assumed ?? []))];
    file = { record, options, kept, contents: { name, games, assumed } };
    return file.contents;
  }

  return {
    readFile: ({ record }: RecordInput) => read(record, {}),
    lastFile: () => file?.contents,
    rereadFile: (changes: ReadOptions) =>
      file && read(file.record, { ...file.options, ...changes }, file.kept),
  };
};
