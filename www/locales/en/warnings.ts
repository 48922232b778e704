export const warnings = {
  stops: "{problem} Its line stops there.",
  outOfOrder: "Move {number}, {move}, does not fit the order of Swap2.",
  "bad-stone": "The set-up stone “{text}” is not on the board, and was left out.",
  title: "The line “{text}” was taken for a title, not for moves.",
  "cut-off": "The file stops in the middle of a game. What it holds was opened.",
  "moves-differ": "The listed moves do not lead to the diagram, so only the diagram was opened.",
};
