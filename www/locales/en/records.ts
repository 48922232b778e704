export const records = {
  "empty-record": "There is nothing in this record.",
  "too-large": "This is larger than {limit} MB, which is the limit.",
  "too-many-nodes": "This record has more than {limit} moves, which is the limit.",
  "too-many-values":
    "This record has more than {limit} comments, marks and set-up stones, which is the limit.",
  "too-many-games": "This file has more than {limit} games, which is the limit.",
  "out-of-memory": "There is not enough memory to open this. Close other tabs, and try again.",
  "unknown-format":
    "No game was found in this. It starts “{value}”, and is not a move list, a diagram or a record in a known format.",
  binary: "No game was found in this file. It may be a picture or a document.",
  archive: "This file is an archive. Unpack it, and open the files inside.",
  "empty-link":
    "The link “{value}” does not hold the moves. Download the game from that site instead.",
  "bad-diagram": "This row of the diagram cannot be read: “{value}”.",
  "bad-board": "The record’s board cannot be played: “{value}”. Each side must be from 3 to 26.",
  "bad-ruleset":
    "The record’s board, rule and winning length do not go together. Renju and Caro need five in a row.",
  "unreadable-file": "The file could not be read. ({message})",
  setup: "This format cannot hold set-up stones. Choose SGF or a diagram.",
  size: "RenLib has only the 15×15 board. Choose SGF.",
  pass: "This format cannot hold a pass or a move out of turn. Choose another.",
  "damaged-save": "This saved game is damaged and cannot be opened. It has been left as it is.",
  "newer-save": "This game was saved by a newer Wuziqi. Reload while online to open it.",
  "no-storage": "My games cannot be reached: the browser’s storage is blocked or full. ({message})",
  gone: "This game is no longer open. Look for it in My games.",
  "worker-failed": "The study tools could not run. Your games are kept. ({message})",
  "bad-src": "The file could not be fetched. Check its address. ({message})",
};
