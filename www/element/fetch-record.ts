import { codedError } from "../lib/errors";
import { readAtMost } from "../lib/limits";
import { Game, type GameOptions, loadFull } from "../wasm/full";

export { explainRecord, explainWarning } from "../ui/record-errors";

const DOWNLOAD_LIMIT_MS = 60_000;

/** The first game of the record at an address, as a save, with the first of what was wrong in it. */
export async function fetchRecord(src: string, options: GameOptions) {
  const signal = AbortSignal.timeout(DOWNLOAD_LIMIT_MS);
  const [response] = await Promise.all([fetch(src, { signal }), loadFull()]);
  if (!response.ok) throw codedError("bad-src", `HTTP ${response.status}`);
  const games = Game.read(await readAtMost(response), options);
  const [first] = games;
  const record = {
    save: first?.save() ?? "",
    warnings: first?.report()?.warnings.slice(0, 3) ?? [],
  };
  for (const game of games) game.free();
  return record;
}
