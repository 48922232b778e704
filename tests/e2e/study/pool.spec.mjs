import { assert, inChromium } from "../harness/index.mjs";
import { keys, studying } from "./board-steps.mjs";
import { at } from "./steps.mjs";

/** Runs in the page: makes it a device of three cores, and counts what its helpers answer. */
function watchHelpers() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
  globalThis.answers = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (JSON.stringify(message).includes('\\"score\\"')) globalThis.answers++;
    post.call(this, message, ...rest);
  };
}

async function awaitHelp(tab) {
  const answers = () => tab.page.evaluate(() => globalThis.answers);
  const before = await answers();
  await tab.until(answers, (count) => count >= before + 3);
  return (await tab.text(".candidate b")).split("\n");
}

inChromium("helpers deepen an analysis, and follow it to the next position", async (bench) => {
  const tab = await studying(bench.openSite, "c3 d5 g5 k11 m12 h4", { before: watchHelpers });
  await tab.page.select("[name=pace]", "endless");
  await tab.page.select("[name=lines]", "5");
  const moves = await awaitHelp(tab);
  assert.equal(new Set(moves).size, 5);

  await tab.click(moves[0]);
  await at(tab, "Move 7");
  const replies = await awaitHelp(tab);
  assert.equal(new Set(replies).size, 5);
  assert.ok(!replies.includes(moves[0]));

  await tab.press("Stop");
  await tab.sees("Go deeper", ".study-actions");
  const figures = await tab.text(".figures");
  await keys(tab, "ArrowLeft");
  await at(tab, "Move 6");
  await awaitHelp(tab);
  await keys(tab, "ArrowRight");
  await at(tab, "Move 7");
  assert.equal(await tab.text(".figures"), figures);
});
