export const errors = {
  freestyle: "Freestyle",
  standard: "Standard",
  renju: "Renju",
  caro: "Caro",
  "bad-size": "A side of the board must be a whole number from 3 to 26.",
  "bad-k": "On this board, the row to win must be from 3 to {longest} long.",
  "needs-five": "{rule} is played with five in a row.",
  "bad-rule": "The rule must be freestyle, standard, renju or caro.",
  "bad-move": "Move {number}, {move}, {reason}.",
  unreadable: "is not a point",
  "off-board": "is off the board",
  occupied: "is on a point that is taken",
  forbidden: "is forbidden for Black",
  "game-over": "comes after the end of the game",
  "not-allowed": "is allowed only in Renju",
  "damaged-link":
    "This link is cut off or has been altered, so it was not opened. Ask for it to be sent again.",
  "newer-link":
    "This link comes from a newer Wuziqi, or has been altered. Reload while online, then open it again.",
  noWasm: "The game could not start, because its WebAssembly module did not load: {reason}",
};
