// What boards with `save` keep on an author's page. The site has no use for these.
import { Game } from "../../wasm/play";
import { mergeResults, NO_RESULTS, parseResults, type Results } from "../puzzle-results";
import { declareKeyed } from "../registry";

/** Throws if the game is damaged. */
function checked(save: unknown): string {
  Game.load(`${save}`).free();
  return `${save}`;
}

/** By a board's name, its start and its number on the page. Version 1 was a note with no game. */
export const embeddedGames = declareKeyed<{ save?: string; updated: number }>({
  key: "embed-game",
  version: 2,
  parse: ({ save, updated }, version) =>
    version === 1 ? { updated: 0 } : { save: checked(save), updated: Number(updated) },
  merge: (mine, theirs) => (mine.updated > theirs.updated ? mine : theirs),
});

/** The first release kept one game for each name. These are only read. */
export const firstEmbeddedGames = declareKeyed({
  key: "embed",
  version: 1,
  parse: ({ start, game }) => ({ start: checked(start), game: checked(game) }),
});

/** By a board's name. Version 1 has the `places` of those solved, by the name and the set's hash. */
export const embeddedSolved = declareKeyed<Results & { places?: number[] }>({
  key: "embed-solved",
  version: 2,
  parse(data, version) {
    const places = (version === 1 ? data.solved : data.places) as number[] | undefined;
    return places ? { ...NO_RESULTS, places: places.filter(Number.isInteger) } : parseResults(data);
  },
  merge: (mine, theirs) => (mine.places ? mine : mergeResults(mine, theirs)),
});
