import { assert, inChromium } from "../harness/index.mjs";
import { openGame } from "./steps.mjs";

const SCRIPT = /^worker-/;

/** Reviews a game on a device with so many cores, where only so many workers can start. */
async function review(bench, { cores, workers }) {
  const server = await bench.serve({});
  const asked = (pattern) => server.requests.filter((name) => pattern.test(name)).length;
  // With no offline copy, every worker asks the server for its script.
  const test = (name) => name === "sw.js" || (SCRIPT.test(name) && asked(SCRIPT) > workers);
  server.blocked = { test };
  const before = `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`;
  const tab = await openGame(bench, "h8 c3 d4 d3 h7 e3 a15 f3 g3 b3", { server, before });
  await tab.press("Review");
  await tab.sees(/\d key moment/);
  const cards = await tab.query(".coach-card", "html", (all) => all.map((one) => one.textContent));
  assert.match(`${cards}`, /Missed three/);
  // The review does not wait for a helper, whose script may still be on its way.
  await tab.until(() => asked(SCRIPT) >= cores);
  return { cards, started: asked(SCRIPT), weights: asked(/^weights/) };
}

inChromium("a review is the same alone, with helpers, and if none can start", async (bench) => {
  const alone = await review(bench, { cores: 1, workers: 1 });
  assert.deepEqual([alone.started, alone.weights], [1, 1]);
  assert.deepEqual(await review(bench, { cores: 3, workers: 3 }), { ...alone, started: 3 });
  assert.deepEqual(await review(bench, { cores: 2, workers: 1 }), { ...alone, started: 2 });
});
