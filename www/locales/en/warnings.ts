export const warnings = {
  stops: "{problem} Its line stops there.",
  outOfOrder: "Move {number}, {move}, does not fit the opening rule.",
  "bad-stone": "The set-up stone “{text}” is not on the board, and was left out.",
  title: "The line “{text}” was taken for a title, not for moves.",
  unused: "“{text}” looks like moves, but was not played as part of the game.",
  numbering: "The move number “{text}” is out of order, so a move may be missing.",
  ambiguous: "This record can be read in two ways. The likelier one is shown.",
  "skipped-game": "Game {number} of the file could not be opened, and was left out.",
  "cut-off": "The file stops in the middle of a game. What it holds was opened.",
  "moves-differ": "The listed moves do not lead to the diagram, so only the diagram was opened.",
  "encoding-guessed": "The file does not name its text encoding, and was read as {text}.",
};
