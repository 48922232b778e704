// A browser may clear a site's data by itself. Once there is something to lose, it is asked not to.

import { DAY_MS } from "../lib/days";
import { read } from "./database";
import { storedThings } from "./registry";
import { persistAsked } from "./things/device";

/** Firefox asks the user, so a refusal is respected for this long. */
export const ASK_AGAIN_MS = 30 * DAY_MS;
/** Finished games are something to lose from this many on. Notes and files are at once. */
const GAMES_WORTH_KEEPING = 3;
const GAMES_LOOKED_AT = 100;
const THINGS_WORTH_KEEPING = ["puzzles", "lesson-set"];

/** `navigator.storage` is missing from pages served over HTTP. */
export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted().catch(() => false)) ?? false;
}

export async function hasSomethingToLose(): Promise<boolean> {
  if (storedThings().some(({ key }) => THINGS_WORTH_KEEPING.includes(key))) return true;
  const games = await read((reading) => reading.objectStore("games").getAll(null, GAMES_LOOKED_AT));
  const filed = games.filter((game) => game.filed);
  return filed.length >= GAMES_WORTH_KEEPING || filed.some((game) => game.studied || !game.names);
}

export async function askToPersist() {
  const isDue = () => Date.now() - persistAsked.peek().at >= ASK_AGAIN_MS;
  if (!isDue() || (await isPersistent()) || !(await hasSomethingToLose()) || !isDue()) return;
  persistAsked.set({ at: Date.now() });
  await navigator.storage?.persist();
}
