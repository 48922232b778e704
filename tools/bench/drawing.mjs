import { setTimeout as sleep } from "node:timers/promises";
import { exchange, percentile } from "./rig.mjs";

/** @typedef {import("./rig.mjs").Figure} Figure */

const CLICKS = 60;
const IDLE_SECONDS = 5;

/** Runs in the page, and resolves after the next click: how many frames passed until its stone was
 * on the canvas, and how long the click's handlers and the drawing took.
 * @param {Element} cell
 * @returns {Promise<{ frames: number, ms: number }>} */
async function watchClick(cell) {
  const canvas = /** @type {ShadowRoot} */ (cell.getRootNode()).querySelectorAll("canvas")[1];
  const ctx = canvas?.getContext("2d");
  if (!canvas || !ctx) throw new Error("The board has no canvas.");
  const [board, box] = [canvas.getBoundingClientRect(), cell.getBoundingClientRect()];
  const [x, y] = [box.x - board.x + box.width * 0.7, box.y - board.y + box.height / 2];
  const nextFrame = () => new Promise(requestAnimationFrame);

  let [ms, start] = [0, 0];
  const begin = () => {
    start = performance.now();
  };
  const down = () => {
    requestAnimationFrame(begin);
    begin();
  };
  addEventListener("click", down, { capture: true, once: true });
  await new Promise((resolve) => addEventListener("click", resolve, { once: true }));
  ms += performance.now() - start;
  for (let frames = 1; frames < 60; frames++) {
    await nextFrame();
    // Reading a pixel also makes the browser carry out the drawing that it has queued.
    const drawn = ctx.getImageData(x, y, 1, 1).data[3] === 255;
    if (drawn) return { frames, ms: ms + performance.now() - start };
  }
  throw new Error("The stone was never drawn.");
}

/** Real clicks on the site, on a 26×26 board that already holds 600 stones.
 * @param {import("./rig.mjs").Rig} rig
 * @returns {Promise<Figure[]>} */
export async function drawing(rig) {
  const page = await rig.open();
  await page.locator(".tools button::-p-text(New game)").click();
  for (const choice of ["[name=opponent][value=human]", "[name=preset][value=custom]"]) {
    await page.locator(`label:has(${choice})`).click();
  }
  for (const name of ["width", "height", "k"]) await page.locator(`[name=${name}]`).fill("26");
  await page.click("dialog .primary");
  await page.waitForSelector("dialog", { hidden: true });
  const stones = await page.$eval("wuziqi-board", (board) => {
    // 37 shares no factor with 676, so this scatters the stones and repeats no point.
    for (let move = 0; move < 600; move++) {
      const cell = (move * 37) % 676;
      board.play(`${Math.floor(cell / 26) + 1} ${(cell % 26) + 1}`);
    }
    return board.moves.split(" ").length;
  });
  if (stones !== 600) throw new Error(`The board has ${stones} stones.`);

  const samples = [];
  const free = await page.$$("wuziqi-board >>> [aria-label$=empty]");
  for (const cell of free.slice(0, CLICKS)) {
    await cell.hover();
    const [sample] = await Promise.all([cell.evaluate(watchClick), cell.click()]);
    samples.push(sample);
  }
  const times = samples.map(({ ms }) => ms);
  const frames = Math.max(...samples.map((sample) => sample.frames));
  return [
    { name: "Frames from click to stone, crowded 26×26, worst", value: frames, unit: "", limit: 1 },
    {
      name: "Work for that click and its drawing, median",
      value: percentile(times, 0.5),
      unit: "ms",
      limit: 5,
    },
    {
      name: "Work for that click and its drawing, 95th percentile",
      value: percentile(times, 0.95),
      unit: "ms",
    },
  ];
}

/** What the page does while it waits for the player.
 * @param {import("./rig.mjs").Rig} rig
 * @returns {Promise<Figure[]>} */
export async function idling(rig) {
  const page = await rig.open();
  await exchange(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await sleep(1000);
  const idle = await countWork(page, () => sleep(IDLE_SECONDS * 1000));
  const busy = await countWork(page, () => page.mouse.move(300, 300).then(() => sleep(500)));
  if (busy === 0) throw new Error("The trace misses even the drawing of a ghost stone.");
  const name = `Scripts, layouts and paints in ${IDLE_SECONDS} idle seconds`;
  return [{ name, value: idle, unit: "", limit: 0 }];
}

/** Counts the scripts, layouts and paints that the browser traces meanwhile.
 * @param {import("./rig.mjs").Page} page
 * @param {() => Promise<unknown>} meanwhile */
async function countWork(page, meanwhile) {
  await page.tracing.start({ categories: ["devtools.timeline"] });
  await meanwhile();
  /** @type {{ traceEvents: { name: string }[] }} */
  const trace = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const work = /^(FunctionCall|TimerFire|FireAnimationFrame|Layout|UpdateLayoutTree|Paint)$/;
  return trace.traceEvents.filter(({ name }) => work.test(name)).length;
}
