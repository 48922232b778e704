export const lesson = {
  badRecord: "Wuziqi cannot use the record inside this board. {reason}",
  "bad-point": "{text} is not a point of this board.",
  "point-taken": "{text} has two stones.",
  "bad-turn": "It must be black or white.",
  "bad-mark":
    "{text} is not a mark. Write a point, a colon and a label or a shape, like a2:A or e2:triangle.",
  "bad-view": "Write two opposite corners, like a1:g7.",
  "no-such-move": "It must be a move’s number, from 0 to {text}.",
  "bad-record-mark": "Its mark {text} is not on the board.",
  numbersForm: "It must be on, off, or the move that is to be number 1.",
  openingForm:
    "It must be one of: swap2, swap, swap-first, pro, long-pro, rif, yamaguchi, soosyrv-8, taraguchi-10.",
  gameNeedsRecord: "It chooses a game of a record, so give src or write a record inside the board.",
  noSuchGame: "The record has {count} {count|game|games}, counted from 1.",
  recordAndMoves: "This board has a record already. Give one or the other.",
  "flaw-game-over": "This position is not a puzzle: the game is already over.",
  "flaw-no-answer": "This position is not a puzzle: its record has no right move from here.",
  "flaw-no-win": "This position is not a puzzle: {side}, to move, has no forced win.",
  "flaw-no-threat": "This position is not a puzzle: {side}, to move, has no threat to stop.",
  "flaw-lost": "This position is not a puzzle: the computer finds no move that saves {side}.",
  "flaw-any-move":
    "This position makes a poor puzzle: even a move far from every stone would be accepted.",
  "flaw-mistake":
    "The answer would be {move}, which the computer finds a mistake. In Study, start the right move’s comment with RIGHT, or choose another task.",
  "flaw-unknown": "This position cannot be a puzzle: the computer could not prove an answer.",
  progress: "Puzzle {number} of {count} · {solved} solved",
  allSolved: "Puzzle {number} of {count} · all solved",
  nextPuzzle: "Next puzzle",
  earlierPuzzle: "Puzzle before",
  laterPuzzle: "Puzzle after",
  progressNotSaved: "Your progress is not being saved.",
};
