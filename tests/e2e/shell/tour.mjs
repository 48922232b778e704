// Every main screen and dialog, in an order in which each can be reached from the one before.

/** A won game against the computer, at the level that cannot stop it. */
export async function beatRandom(tab, choices = {}) {
  await tab.newGame({ opponent: "computer", level: 0, preset: "gomoku", ...choices });
  await playOnToWin(tab);
}

/** Fills a column that the computer has not blocked. */
export async function playOnToWin(tab) {
  const rows = [..."hcmfj"].map((column) => [6, 7, 8, 9, 10].map((row) => column + row));
  for (;;) {
    await tab.status(/^(?!The computer)/);
    if ((await tab.text("#status")) === "You win") return;
    const moves = (await tab.moves()).match(/\S+/g) ?? [];
    const theirs = moves.filter((_, index) => index % 2 !== moves.length % 2);
    const row = rows.find((points) => !points.some((point) => theirs.includes(point)));
    await tab.click(row.find((point) => !moves.includes(point)));
    await tab.until(
      () => tab.moves(),
      (now) => now !== moves.join(" "),
    );
  }
}

/** Waits until a screen has loaded, and shows something that matches `selector`. */
async function visit(tab, screen, params = {}, selector = "button") {
  await tab.goTo(screen, params);
  await shows(tab, selector);
}

function shows(tab, selector) {
  const isThere = (count) => count > 0;
  isThere.toString = () => `a ${selector} at ${tab.page.url()}`;
  return tab.until(() => tab.query(selector, "#screen", (nodes) => nodes.length), isThere);
}

/** Calls `look(name)` at each screen. Everything is pressed by its English name. */
export async function tourScreens(tab, look) {
  await look("a first visit");
  await tab.newGame({
    opponent: "human",
    preset: "renju",
    opening: "swap2",
    clock: "increment",
    minutes: 180,
  });
  await tab.click("h8 h9 k8");
  await look("a choice in Swap2");
  await tab.newGame({ opening: "yamaguchi" });
  await tab.click("h8 h9 i9");
  await look("a number to declare");
  await tab.newGame({ opponent: "link", opening: "" });
  await tab.click("h8");
  await look("a link to send");
  await beatRandom(tab, { clock: "" });
  await tab.sees("Try Beginner", ".leading");
  await look("a win");
  await tab.press("Review");
  await shows(tab, "canvas");
  await look("a review");
  await tab.menu("Play");
  await tab.menu("Analyse this game");
  await shows(tab, "canvas");
  await look("Study");
  await visit(tab, "ladder");
  await look("the ladder");
  await visit(tab, "puzzles");
  await look("Learn");
  await visit(tab, "puzzles", { lesson: 1 }, "canvas");
  await look("a puzzle");
  await visit(tab, "library");
  await tab.sees("Random", "#screen");
  await look("My games");
  await visit(tab, "open");
  await look("Open");
  await tab.menu("Play");
}

export const DIALOGS = ["New game", "Games in progress", "Settings", "How to play", "Share"];
