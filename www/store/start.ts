// Starts the site's store: its things, its games in progress, and what earlier visits left undone.
import { read, refused } from "./database";
import { leftovers } from "./games/leftovers";
import { loadPlayed } from "./games/played";
import { keysUnder, parseObject, readText, writeText } from "./local";
import { openStore, patiently } from "./open";
import "./things";
import { lastBoard } from "./things/device";

const TAB_GAME = "wuziqi:tab-game";
const OLD_DATABASES = ["wuziqi-library", "wuziqi-games"];

/** The game that this tab had before a reload, and then the latest of any tab. */
export function lastBoardIds(): string[] {
  const own = parseObject(readText(TAB_GAME, "sessionStorage"))?.id;
  return [own, lastBoard.peek().id].filter((id) => typeof id === "string");
}

export function rememberBoard(id: string) {
  writeText(TAB_GAME, JSON.stringify({ id }), "sessionStorage");
  lastBoard.update((last) => (last.id === id ? last : { id }));
}

async function catchUp() {
  const jobs = await read((reading) => reading.objectStore("imports").getAll());
  const isOld = ({ name = "" }) => OLD_DATABASES.includes(name);
  if ((await indexedDB.databases()).some(isOld) || keysUnder("wuziqi:journal:").length > 0) {
    await (await import("./migration/games")).moveLibrary();
  }
  for (const job of jobs) await (await import("./games/backup")).finishImport(job);
}

/** The play module must have loaded. */
export async function openGames() {
  await openStore();
  if ([...keysUnder("wuziqi:play:"), ...keysUnder("wuziqi:game:")].length > 0) {
    await patiently((await import("./migration/games")).movePlayedGames());
  }
  await patiently(loadPlayed(lastBoardIds()));
  leftovers.done = catchUp().catch(refused).catch(console.warn);
}
