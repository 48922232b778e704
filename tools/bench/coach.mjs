/** @typedef {import("./rig.mjs").Figure} Figure */

/** A game of Renju in 63 moves, which the engine played against itself. */
const GAME =
  "g1.PPFEAABhxB5qBhqBp4Bx5BpiBhsB5kBx6Bp6BxxB5hCxwBpyBxgCp5Bx1C5nCxoB54Bx3BpwBhgCprBxyB5-BxbpkBhdpbhpBpxChTpqCxhBpahjC5ThlBpVhoB5pBxc5dxnBpnBxvBpyChiC5axgBpZxZ5uBxY5Qxf5_BhgBphBhR5JkvBBFBCZQYB";

/** From pressing Review, with nothing of the coach or the engine loaded yet, until it has finished.
 * @param {import("./rig.mjs").Rig} rig
 * @param {number} cores what the page is told */
async function secondsToReview(rig, cores) {
  const before = `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`;
  const page = await rig.open({ before });
  await page.evaluate((game) => location.assign(`#${game}`), GAME);
  const review = await page.locator("button::-p-text(Review)").waitHandle();
  // After a real game the offline copy is complete, and no longer takes a core.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const start = performance.now();
  await review.click();
  await page.waitForSelector("#screen ::-p-text(key moment)");
  return (performance.now() - start) / 1000;
}

/** @param {import("./rig.mjs").Rig} rig
 * @returns {Promise<Figure[]>} */
export async function reviewing(rig) {
  const value = await secondsToReview(rig, 2);
  return [{ name: "Reviewing a game of 63 moves, on two cores", value, unit: "s", limit: 10 }];
}

/** @param {import("./rig.mjs").Rig} rig
 * @returns {Promise<Figure[]>} */
export async function reviewingAlone(rig) {
  const value = await secondsToReview(rig, 1);
  return [{ name: "Reviewing a game of 63 moves, on one core", value, unit: "s" }];
}
