import type { Lang } from "../lib/i18n";
import { explainWarning } from "../ui/record-errors";
import { Game, type GameOptions, loadFull } from "../wasm/full";

const WARNINGS_SHOWN = 3;

/** Every game of a record in any format, as a save, with the first of what was wrong in it. */
export async function readAnyRecord(record: string | Uint8Array, options: GameOptions) {
  await loadFull();
  const { width, height, k, rule } = options;
  return Game.read(record, { width, height, k, rule }).map((game) => {
    const save = game.save();
    const warnings = game.report()?.warnings.slice(0, WARNINGS_SHOWN) ?? [];
    game.free();
    const warning = (lang: Lang) => warnings.map((each) => explainWarning(lang, each)).join(" ");
    return { save, warning: warnings.length > 0 ? warning : undefined };
  });
}
