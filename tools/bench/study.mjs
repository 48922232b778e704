/** @typedef {import("./rig.mjs").Figure} Figure */
/** @typedef {import("./rig.mjs").Rig} Rig */

const QUIET_POSITIONS = ["c3 d5 g5 k11 m12 h4", "g7 g9 j10 e8", "f11 i7 j9 i8"];
const DEPTH = 18;
const STEPS = 60;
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
  await page.waitForSelector("[name=moves]:focus");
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

/** The variations from this depth on, five at each move. Each depth has a row to itself.
 * @param {number} depth
 * @param {number} deepest
 * @returns {string} */
function variations(depth, deepest) {
  if (depth === deepest) return "";
  const [colour, row, rest] = ["BW"[depth % 2], "abcdefgh"[depth], variations(depth + 1, deepest)];
  return [..."acegi"].map((column) => `(;${colour}[${column}${row}]${rest})`).join("");
}

/** The page's own processor time, for a step through the first three moves of a tree.
 * @param {Rig} rig
 * @param {number} deepest */
async function millisecondsToStep(rig, deepest) {
  const page = await (await rig.afresh()).open({});
  await page.evaluate(() => location.assign("#/open"));
  await page.waitForSelector("textarea[name=record]");
  await page.$eval(
    "textarea[name=record]",
    (box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input")),
    `(;GM[4]SZ[15]RU[Freestyle]${variations(0, deepest)})`,
  );
  await page.locator(`::-p-aria(Open[role="button"])`).click();
  await page.waitForSelector("[name=pace]");
  await page.select("[name=pace]", "off");
  const client = await page.createCDPSession();
  await client.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async () => {
    const { metrics } = await client.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  const before = await used();
  for (let step = 0; step < STEPS; step++) {
    await page.keyboard.press(step % 4 < 3 ? "ArrowRight" : "Home");
    const isShown = (/** @type {string} */ text) =>
      document.querySelector(".study-status")?.textContent?.startsWith(text);
    const text = step % 4 < 3 ? `Move ${(step % 4) + 1},` : "Start";
    await page.waitForFunction(isShown, { polling: "mutation" }, text);
  }
  return ((await used()) - before) / STEPS;
}

/** @param {Rig} rig
 * @returns {Promise<Figure[]>} */
export async function studying(rig) {
  const analysing = `Five lines to depth ${DEPTH} in three positions`;
  return [
    { name: "A step in a tree of 156 nodes", value: await millisecondsToStep(rig, 3), unit: "ms" },
    { name: "A step in one of 97,656", value: await millisecondsToStep(rig, 7), unit: "ms" },
    { name: analysing, value: await secondsToAnalyse(rig), unit: "s" },
    { name: "All defences, on two cores", value: await secondsToDefend(rig, 2), unit: "s" },
    { name: "All defences, on one core", value: await secondsToDefend(rig, 1), unit: "s" },
  ];
}
