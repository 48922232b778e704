// Stored games, as the worker reads and writes them.
import { Game, type Study } from "../../../pkg/full/wuziqi";
import { dayAt, dayName } from "../../lib/days";
import { codeOf } from "../../lib/errors";
import { using } from "../../lib/using";
import { patchesOf, type Reading, read, type Writing } from "../database";
import { newRevision } from "../ids";
import type { Derived, Facts, Heading } from "../types";

const READ_AT_ONCE = 500;

export interface StoredGame {
  heading: Heading;
  save: string;
  patches: string[];
}

/** Nothing, where `work` throws an error that has a code. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (codeOf(error)) return undefined;
    throw error;
  }
}

export function factsOf({ id, rev, patches, card, prints, ...facts }: Heading): Facts {
  return facts;
}

/** A large game goes without a `print`, which takes the whole tree to work out. */
export function derive(game: Game | Study, origin?: string, print?: string): Required<Derived> {
  const { outline, ...card } = game.card();
  const { isLibrary, ...summary } = game.summary();
  // A library's main line is no game, and so is not what another file would hold.
  const prints = [print, !isLibrary && outline, origin].filter((it) => typeof it === "string");
  return { card: { ...summary, ...card }, prints: [...new Set(prints.filter(Boolean))] };
}

/** A game that is not stored yet. Whether it is a library is judged now, unless that is known. */
export function newGame(game: Game, id: string, given: Partial<Facts>): StoredGame {
  const now = Date.now();
  const facts = { added: now, updated: now, ...given };
  facts.isLibrary ??= !facts.names && game.summary().isLibrary;
  const save = game.save();
  const derived = derive(named(game, facts), facts.origin, game.fingerprint());
  return { heading: { ...facts, ...derived, id, rev: newRevision() }, save, patches: [] };
}

/** What reading a record has left to say of its game. */
export function factsOfRecord(game: Game): Partial<Facts> {
  const report = game.report();
  return {
    origin: game.fingerprint(),
    assumed: report?.assumed.length ? report.assumed : undefined,
    report: report?.warnings.length ? report : undefined,
  };
}

/** A played game gets the names and the date that a record has. */
function named(game: Game, { names, added }: Facts): Game {
  if (!names) return game;
  const stated = game.summary();
  if (!stated.black) game.setInfo("PB", names[0]);
  if (!stated.white) game.setInfo("PW", names[1]);
  if (!stated.date) game.setInfo("DT", dayName(dayAt(added)));
  return game;
}

/** Without the names that `named` gave it, since the players may yet swap colours. */
export function saveUnnamed(game: Game, names: [string, string]): string {
  const { black, white } = game.summary();
  if (black === names[0]) game.setInfo("PB", "");
  if (white === names[1]) game.setInfo("PW", "");
  return game.save();
}

/** Throws `damaged-save` or `newer-save`. */
export function gameOf({ heading, save, patches }: StoredGame): Game {
  const game = Game.load(save);
  try {
    for (const patch of patches) game.applyPatch(patch);
  } catch (error) {
    game.free();
    throw error;
  }
  return named(game, heading);
}

export function saveOf(stored: StoredGame): string {
  return stored.patches.length > 0 ? using(gameOf(stored), (game) => game.save()) : stored.save;
}

export async function readContents(reading: Reading, heading: Heading): Promise<StoredGame> {
  const [save = "", patches] = await Promise.all([
    reading.objectStore("saves").get(heading.id),
    heading.patches ? reading.objectStore("patches").getAll(patchesOf(heading.id)) : [],
  ]);
  return { heading, save, patches: patches.map(({ patch }) => patch) };
}

export async function readGame(reading: Reading, id: string): Promise<StoredGame | undefined> {
  const heading = await reading.objectStore("games").get(id);
  return heading && readContents(reading, heading);
}

export async function* readGames(ids: string[]): AsyncGenerator<StoredGame> {
  for (let start = 0; start < ids.length; start += READ_AT_ONCE) {
    const some = ids.slice(start, start + READ_AT_ONCE);
    const found = await read((reading) => Promise.all(some.map((id) => readGame(reading, id))));
    yield* found.filter((stored) => stored !== undefined);
  }
}

/** Stores a whole save, in place of what is there. */
export async function putGame(writing: Writing, { heading, save }: StoredGame) {
  await Promise.all([
    writing.objectStore("games").put({ ...heading, patches: 0 }),
    writing.objectStore("saves").put(save, heading.id),
    heading.patches && writing.objectStore("patches").delete(patchesOf(heading.id)),
  ]);
}

export async function eraseGame(writing: Writing, id: string) {
  await Promise.all([
    writing.objectStore("games").delete(id),
    writing.objectStore("saves").delete(id),
    writing.objectStore("patches").delete(patchesOf(id)),
  ]);
}

/** The games of My games or its Bin that have one of these prints, the likeliest first. */
export async function gamesWithPrints(reading: Reading, prints: (string | undefined)[]) {
  const index = reading.objectStore("games").index("prints");
  const wanted = [...new Set(prints)].filter((print) => print !== undefined);
  const found = (await Promise.all(wanted.map((print) => index.getAll(print)))).flat();
  const rank = ({ deleted, studied }: Heading) => (deleted ? 2 : 0) + (studied ? 0 : 1);
  const distinct = new Map(found.map((heading) => [heading.id, heading]));
  return [...distinct.values()].filter(({ filed }) => filed).sort((a, b) => rank(a) - rank(b));
}

/** Compares two games. It is false if either cannot be read. */
export function compare(one: StoredGame, other: StoredGame, test: "includes" | "holdsAllOf") {
  if (one.save === other.save && one.patches.length + other.patches.length === 0) return true;
  const both = () => using(gameOf(one), (a) => using(gameOf(other), (b) => a[test](b)));
  return unlessRefused(both) ?? false;
}

/** For a game from a record: the stored game that has all its moves, or one whose moves were edited. */
export async function findCopy(reading: Reading, incoming: StoredGame) {
  const { origin, prints = [], card, assumed } = incoming.heading;
  let edited: Heading | undefined;
  for (const heading of await gamesWithPrints(reading, [origin, prints[0]])) {
    const hasRule = heading.card?.rule === card?.rule || assumed?.includes("rule");
    const stored = hasRule && (await readContents(reading, heading));
    if (stored && compare(stored, incoming, "includes")) return { copy: heading };
    if (heading.studied && !heading.deleted) edited ??= heading;
  }
  return { edited };
}
