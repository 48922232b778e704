// Plays a little on the built site, and writes the pictures of the README and the guides.
import path from "node:path";
import { Bench, closeBrowsers, DESKTOP, PHONE, root } from "./harness/index.mjs";

/** Black wins with the last of these. */
const GAME =
  "h8 i9 i7 g9 h9 h10 j8 i11 f8 j12 k13 g8 k9 l10 h6 g5 j6 k5 j7 j9 j5 j4 h7 h5 g7 f7 k7".split(
    " ",
  );
/** Long enough for the winning row to light up. */
const SETTLE_MS = 1500;

const bench = new Bench("chromium");
const openSite = async (viewport) =>
  bench.openSite({ viewport, profile: await bench.newProfile() });

/** Takes Black against Medium, after so many moves of the game. */
async function playFrom(tab, count) {
  await tab.newGame({ opponent: "human" });
  await tab.click(GAME.slice(0, count).join(" "));
  await tab.menu("Analyse this game");
  await tab.press("Play from here");
  await tab.fill({ level: 3 });
  await tab.press("Start");
  await tab.status("Your move");
  // Through the bar, so that the header does not lead back to the analysis.
  await tab.menu("My games");
  await tab.menu("Play");
}

async function shoot({ page }, options) {
  await page.mouse.move(0, 0);
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  return page.screenshot(options);
}

const fileOf = (name) => path.join(root, `docs/pictures/${name}.png`);

/** Sets pictures of a phone side by side. */
async function writeRow(name, pictures) {
  const sheet = await (await bench.newProfile()).newPage();
  const style = "border: 1px solid #8888; border-radius: 20px";
  const images = pictures.map(
    (data) => `<img style="${style}" src="data:image/png;base64,${data}">`,
  );
  await sheet.setContent(
    `<div style="display: flex; gap: 20px; width: max-content">${images.join("")}</div>`,
  );
  const row = await sheet.$("div");
  await row.screenshot({ path: fileOf(name), omitBackground: true });
  await sheet.close();
}

async function desktop() {
  const tab = await openSite(DESKTOP);
  await playFrom(tab, 20);
  await shoot(tab, { path: fileOf("play") });
  await tab.menu("Analyse this game");
  await tab.locate("canvas", null, "#screen");
  await shoot(tab, { path: fileOf("study") });
}

async function phones() {
  const tab = await openSite(PHONE);
  const pictures = [];
  const add = async () => pictures.push(await shoot(tab, { encoding: "base64" }));
  await tab.press("New game");
  await tab.sees("Freestyle", "dialog");
  await add();
  await tab.press("Close");
  await playFrom(tab, GAME.length - 1);
  await tab.click(GAME.at(-1));
  await tab.sees("Try Hard");
  await add();
  await tab.press("Ladder");
  await tab.sees("Champion");
  await add();
  await writeRow("playing", pictures.splice(0));

  await tab.menu("Play");
  await tab.menu("Share");
  await tab.locate("img, canvas", null, "dialog");
  await add();
  await writeRow("sharing", pictures.splice(0));
  await tab.press("Close");

  await tab.settings({ scheme: "dark" });
  await tab.goTo("puzzles");
  await tab.locate("#screen button");
  await add();
  await tab.goTo("puzzles", { lesson: 2 });
  await tab.locate("canvas", null, "#screen");
  await add();
  await writeRow("learning", pictures.splice(0));
}

try {
  await desktop();
  await phones();
} finally {
  await bench.close();
  await closeBrowsers();
}
