/** @typedef {import("./rig.mjs").Figure} Figure */
/** @typedef {import("./rig.mjs").Rig} Rig */

const QUIET_POSITIONS = ["c3 d5 g5 k11 m12 h4", "g7 g9 j10 e8", "f11 i7 j9 i8"];
const DEPTH = 18;
/** White, to move, must stop a long win. */
const THREATENED = "m6 j10 k7 i4 l6 l5 a1";

/** @param {Rig} rig
 * @param {number} cores what the page is told
 * @param {string} moves
 * @param {string} pace of the analysis */
async function openStudy(rig, cores, moves, pace) {
  const before = `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`;
  const page = await rig.open({ before });
  await page.evaluate(() => location.assign("#/study"));
  await page.waitForSelector("[name=pace]");
  await page.select("[name=pace]", "off");
  await page.select("[name=lines]", "5");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.locator("::-p-aria(Type moves)").click();
  await page.keyboard.type(`${moves}\n`);
  await page.keyboard.press("Escape");
  await page.select("[name=pace]", pace);
  return page;
}

/** @param {Rig} rig */
async function secondsToAnalyse(rig) {
  let seconds = 0;
  for (const moves of QUIET_POSITIONS) {
    const page = await openStudy(await rig.afresh(), 1, moves, "endless");
    const start = performance.now();
    const isDeep = (/** @type {number} */ depth) =>
      Number(document.querySelector(".figures")?.textContent?.match(/\d+/)) >= depth;
    await page.waitForFunction(isDeep, { polling: "mutation" }, DEPTH);
    seconds += (performance.now() - start) / 1000;
  }
  return seconds;
}

/** @param {Rig} rig
 * @param {number} cores */
async function secondsToDefend(rig, cores) {
  const page = await openStudy(await rig.afresh(), cores, THREATENED, "off");
  await page.locator(".study-tabs ::-p-text(Solver)").click();
  await page.locator("button::-p-text(All defences)").click();
  const start = performance.now();
  await page.waitForSelector(".solver .finding::-p-text( 0 unknown)");
  return (performance.now() - start) / 1000;
}

/** @param {Rig} rig
 * @returns {Promise<Figure[]>} */
export async function studying(rig) {
  const lines = `Five lines to depth ${DEPTH} in three positions`;
  return [
    { name: lines, value: await secondsToAnalyse(rig), unit: "s" },
    { name: "All defences, on two cores", value: await secondsToDefend(rig, 2), unit: "s" },
    { name: "All defences, on one core", value: await secondsToDefend(rig, 1), unit: "s" },
  ];
}
