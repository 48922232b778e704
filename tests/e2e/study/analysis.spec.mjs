import { assert, inChromium } from "../harness/index.mjs";
import { keys, line, openTab, point, studying } from "./board-steps.mjs";
import { at } from "./steps.mjs";

/** Waits for so many rows of the analysis, and gives their moves. */
async function candidates(tab, count) {
  const moves = await tab.sees((text) => text.split("\n").length === count && text, ".candidate b");
  return moves.split("\n");
}

/** Runs in the page: keeps the set of the engine's jobs that have not ended. */
function watchJobs() {
  globalThis.running = new Set();
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.args?.[0]?.kind === "analyse") {
      this.isEngine = true;
      running.add(message.id);
      this.addEventListener("message", ({ data }) => {
        if (data.type === "result") running.delete(data.id);
      });
    }
    if (this.isEngine && message.type === "cancel") running.delete(message.id);
    post.call(this, message, ...rest);
  };
}

inChromium(
  "analysis is steered, scores the move played, and ends on leaving",
  async ({ openSite }) => {
    const tab = await studying(openSite, "h8 h9 h10 h11 a1", { before: watchJobs });
    await keys(tab, "ArrowLeft");
    await at(tab, "Move 4");
    await tab.sees(/^a1\s+\S+\s+played/m, ".candidate");
    await tab.page.select("[name=pace]", "endless");
    await tab.page.select("[name=lines]", "5");
    const moves = await candidates(tab, 6);
    assert.equal(moves.filter((move) => move === "i9" || move === "g9").length, 1);
    await tab.sees(/^Depth \d+ · \S+ nodes · \S+\/s$/, ".figures");
    await tab.checkAccessibility();

    await tab.press("Stop");
    const [best] = await candidates(tab, 6);
    const figures = await tab.text(".figures");
    await keys(tab, "ArrowLeft");
    await at(tab, "Move 3");
    await keys(tab, "ArrowRight");
    await at(tab, "Move 4");
    assert.equal(await tab.text(".figures"), figures);
    await tab.press(`Add the line of ${best} to the tree`);
    await tab.sees(`a1\n${best}`, ".study-next button");

    await tab.press("Exclude moves");
    await tab.click(best);
    assert.ok(!(await candidates(tab, 6)).includes(best));
    await tab.press("Single out moves");
    await tab.click("c3 k8");
    assert.deepEqual((await candidates(tab, 3)).sort(), ["a1", "c3", "k8"]);
    await tab.menu("Play");
    await tab.until(
      () => tab.page.evaluate(() => running.size),
      (size) => size === 0,
    );
  },
);

inChromium(
  "the solver shows a threat and its defences, and walks a proof",
  async ({ openSite }) => {
    const tab = await studying(openSite, "h8 a1 i8 a4 j8");
    await openTab(tab, "Solver");
    await tab.press("What is the threat?");
    await tab.sees("If White passed, Black would win in 2.", ".solver .finding");
    await tab.press("Fours only");
    await tab.press("All defences");
    await tab.sees("2 moves hold, 218 lose, 0 unknown.", ".solver .finding");
    await tab.sees("g8\nk8", ".solver .study-chips button");
    await point(tab, "g8", /proven to hold/);
    await tab.click("o1");
    await tab.sees("After o1, Black wins in 2.", ".solver .finding");
    await tab.checkAccessibility();
    await tab.press("Add to the tree");
    await tab.press("5 j8");
    await tab.clickAt(await tab.locate(".study-next button"));
    await at(tab, "Move 6, o1");

    await tab.press("Find forced win");
    await tab.press("Walk the proof");
    await tab.sees(/Black plays [gk]8, and wins in 2/, ".solver .finding");
    await tab.click("h8");
    await tab.sees("h8 cannot be played here.", ".solver");
    await tab.click("c12");
    await tab.sees(/Black plays \w+, and has won/, ".solver .finding");
    await point(tab, "c12", /White 2/);
    await keys(tab, "ArrowLeft");
    await tab.sees("wins in 2", ".solver .finding");
    await tab.press("Leave the proof");

    await keys(tab, "ArrowRight");
    await at(tab, "Move 7");
    await openTab(tab, "Analysis");
    await tab.sees(/^Loss(\nLoss)+$/, ".candidate .value");
  },
);

inChromium(
  "a deep pass marks errors and writes better lines, which are kept",
  async ({ openSite }) => {
    const tab = await studying(openSite, "h8 h9 i8 i9 j8 a1 k8");
    await openTab(tab, "Review");
    await tab.press("A deep pass writes the better lines into the tree");
    await tab.press("Deep pass");
    await tab.sees(/a1\?+\s+Missed three\. Better: [gk]8/, ".study-errors");
    await tab.checkAccessibility();
    await tab.reload();
    await tab.sees("Missed three", ".study-errors");
    await line(tab, /6 a1, (Very b|B)ad move, has variations/);
    await tab.page.focus(".study-panel .review-graph");
    await keys(tab, "ArrowLeft");
    await at(tab, "Move 6, a1");
  },
);
