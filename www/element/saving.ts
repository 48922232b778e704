// An embed's game in localStorage, for authors who ask for that with the `save` attribute.
import { store } from "../lib/store";
import { Game } from "../wasm/slim";

/** A saved game is resumed only while the board's starting position is still the same. */
export function embedStore(name: string, start: string) {
  const saved = store(`embed:${name}`, 1, (data) => {
    const game = `${data.game}`;
    Game.load(game).free();
    return { start: data.start, game };
  });
  return {
    read() {
      const found = saved.read();
      return found?.start === start ? Game.load(found.game) : undefined;
    },
    write: (game: Game) => saved.write({ start, game: game.save() }),
  };
}
