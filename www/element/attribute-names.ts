/** Those that Rust reads, besides `moves`. */
export const POSITION_ATTRIBUTES = ["black", "white", "turn", "marks", "view", "at"] as const;
/** A change to one of these starts the game afresh. */
export const GAME_ATTRIBUTES = [
  ...["mode", "size", "k", "rule", "opening", "moves", "src", "game", "save"],
  ...POSITION_ATTRIBUTES,
];
export const ATTRIBUTES = [
  ...GAME_ATTRIBUTES,
  ...["opponent", "level", "you", "controls", "lang", "theme", "numbers", "coordinates"],
];
