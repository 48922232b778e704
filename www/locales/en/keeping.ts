export const keeping = {
  gameNotKept: "This game is not being saved: the browser’s storage is blocked or full.",
  workNotKept:
    "Your latest work is not in My games yet: the browser’s storage is blocked, full or slow.",
  series: "Series at {first}–{second}",
  download: "Download",
  bothKept: "This game was also changed in another tab. Both versions are kept in My games.",
};
