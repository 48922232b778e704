// How opening many files and restoring many unfinished games grow: each at one size and at ten times
// that, dropped on the page as a user would.

/** @typedef {import("./rig.mjs").Figure} Figure */
/** @typedef {import("./rig.mjs").Rig} Rig */

/** A match of two players after h8. */
const UNFINISHED = "s2.PPFAAAASAAAAAAAAAAABAAAAAAJkwDRKRCYJDB";

/** Runs in the page: drops files, and waits for an element that says that all is done.
 * @param {string[]} texts
 * @param {string} done a selector */
async function drop(texts, done) {
  const dataTransfer = new DataTransfer();
  for (const [index, text] of texts.entries())
    dataTransfer.items.add(new File([text], `${index}.sgf`));
  const start = performance.now();
  let longestPause = 0;
  document.body.dispatchEvent(
    new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
  );
  for (let last = start, isDone = false; !isDone; last = performance.now()) {
    isDone = document.querySelector(done) !== null;
    if (last - start > 60_000) throw new Error(`A minute has passed with no ${done}.`);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    longestPause = Math.max(longestPause, performance.now() - last);
  }
  return { seconds: (performance.now() - start) / 1000, longestPause };
}

/** @param {Rig} rig
 * @param {string[]} texts
 * @param {string} done */
async function timeDrop(rig, texts, done) {
  const page = await (await rig.afresh()).open();
  // The offline copy would be fetched meanwhile.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page.evaluate(drop, texts, done);
}

/** @param {number} count */
function backupOf(count) {
  const facts = { save: UNFINISHED, added: 1, updated: 1, inProgress: 1, names: ["", ""] };
  const games = Array.from({ length: count }, (_, n) => ({ game: { id: `g${n}`, ...facts } }));
  return [{ wuziqi: "backup", version: 2 }, ...games]
    .map((line) => JSON.stringify(line))
    .join("\n");
}

/** @param {Rig} rig
 * @returns {Promise<Figure[]>} */
export async function storing(rig) {
  /** @type {Figure[]} */
  const figures = [];
  for (const count of [100, 1000]) {
    const texts = Array.from({ length: count }, (_, n) => `(;SZ[15]PB[p${n}];B[hh];W[hg];B[ig])`);
    const { seconds } = await timeDrop(rig, texts, ".open:not(:has(.open-progress)) .thumbnail");
    const limit = count === 1000 ? 5 : undefined;
    figures.push({ name: `Opening ${count} files at once`, value: seconds, unit: "s", limit });
  }
  for (const count of [150, 1500]) {
    const { seconds, longestPause } = await timeDrop(rig, [backupOf(count)], ".games-outcome b");
    figures.push(
      { name: `Restoring ${count} unfinished games`, value: seconds, unit: "s" },
      { name: "The page's longest pause meanwhile", value: Math.round(longestPause), unit: "ms" },
    );
  }
  return figures;
}
