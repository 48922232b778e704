export const keeping = {
  series: "Series at {first}–{second}",
  download: "Download",
  bothKept: "This game was also changed in another tab. Both versions are kept in My games.",
  notSaving: "Your latest work is not being saved: the browser’s storage is blocked, full or slow.",
  importFinished:
    "The tab was closed before all games from {names} were stored. The rest are now in My games.",
  importCut: "Only some of the games from {names} were stored. Open it again to get the rest.",
  pastedText: "the pasted text",
  safariClears:
    "Safari erases your games after seven days without a visit, unless you add Wuziqi as an app.",
  showHow: "Show me how",
};
