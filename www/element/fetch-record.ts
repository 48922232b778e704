import { codedError } from "../lib/errors";
import { Game, type GameOptions, loadFull } from "../wasm/full";

/** The first game of the record at an address, as a save. */
export async function fetchRecord(src: string, options: GameOptions): Promise<string> {
  const [response] = await Promise.all([fetch(src), loadFull()]);
  if (!response.ok) throw codedError("bad-src", `HTTP ${response.status}`);
  const games: Game[] = Game.read(new Uint8Array(await response.arrayBuffer()), options);
  const save = games[0]?.save() ?? "";
  for (const game of games) game.free();
  return save;
}
