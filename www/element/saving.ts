// An embed's game in localStorage, for authors who ask for that with the `save` attribute.
import { store } from "../lib/store";
import { Game } from "../wasm/slim";

/** A saved game is resumed only while the board's starting position is still the same. */
export function embedStore(name: string, start: string) {
  // Saved again on reading, so that a save of an older version compares as equal.
  const check = (data: Record<string, unknown>) => {
    return { start: Game.load(`${data.start}`).save(), game: Game.load(`${data.game}`).save() };
  };
  const saved = store(`board:${name}`, 2, check);
  return {
    read() {
      const found = saved.read() ?? store(`embed:${name}`, 1, check).read();
      return found?.start === start ? Game.load(found.game) : undefined;
    },
    write: (game: Game) => saved.write({ start, game: game.save() }),
  };
}
