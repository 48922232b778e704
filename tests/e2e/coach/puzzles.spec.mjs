import { openArticle } from "../harness/article.mjs";
import { assert, inBrowsers, PHONE } from "../harness/index.mjs";
import { collection, followHints, pointsWith, STATUS } from "./steps.mjs";

async function openPuzzles(bench, options) {
  const tab = await bench.openSite(options);
  await tab.menu("Puzzles");
  await tab.sees("Puzzle of the day");
  return tab;
}

/** A script that sets the page's calendar to a day in March 2030. */
const onDay = (day) => `globalThis.Date = class extends Date {
  constructor(...parts) {
    super(...(parts.length ? parts : [2030, 2, ${day}]));
  }
}`;

inBrowsers("the lesson leads to a double threat", async (bench) => {
  const tab = await openPuzzles(bench, { viewport: PHONE });
  await tab.checkAccessibility();
  await tab.press("Start: First steps");
  for (let step = 1; step <= 10; step++) {
    await tab.sees(`First steps: ${step} of 10`);
    await followHints(tab);
    if (step < 10) await tab.press("Next");
  }
  await tab.sees("you can now make a double threat");
  await tab.checkAccessibility();
  await tab.reload();
  await tab.menu("Puzzles");
  await tab.sees(/First steps\s*10 of 10 solved/);
});

inBrowsers("a wrong move is refuted, and its puzzle comes back the next day", async (bench) => {
  const [{ answer }] = collection;
  const tab = await openPuzzles(bench, { before: onDay(1) });
  await tab.press("Start: First steps");
  await tab.click("a1");
  await tab.sees(`White answers at ${answer}, and the forced win is gone`, STATUS);
  assert.deepEqual(await pointsWith(tab, /White 1/), [answer]);
  await tab.press("Try again");
  await tab.click(answer);
  await tab.sees("Solved!", STATUS);
  await tab.press("All puzzles");
  assert.doesNotMatch(await tab.sees("Puzzle of the day"), /Second chances/);

  const tomorrow = await openPuzzles(bench, { before: onDay(2) });
  await tomorrow.press("Solve: Second chances");
  await tomorrow.click(answer);
  await tomorrow.sees("Solved!", STATUS);
  await tomorrow.press("All puzzles");
  assert.doesNotMatch(await tomorrow.sees("Puzzle of the day"), /Second chances/);
});

inBrowsers("the puzzle of the day shows its answer, and is ticked off", async (bench) => {
  const tab = await openPuzzles(bench, { before: onDay(1) });
  await tab.press("Solve: Puzzle of the day");
  await tab.press("Answer");
  const [, first] = (await tab.sees(/The answer/, STATUS)).match(/ ([a-o]\d+)\./);
  assert.deepEqual(await pointsWith(tab, /(Black|White) 1$/), [first]);
  await tab.press("Try again");
  await followHints(tab);
  await tab.press("All puzzles");
  await tab.sees("A new one comes tomorrow");
});

inBrowsers("version 1 of the coach's storage and links still opens", async (bench) => {
  const before = () => {
    const own = [{ link: "g1.PPFAAABx5B58CxyBp9CxW89CBdCfeGaD", goal: "defend" }];
    const puzzles = {
      version: 1,
      solved: ["ot9wa4"],
      due: { [own[0].link]: 20000 },
      own,
      daily: 0,
    };
    localStorage.setItem("wuziqi:puzzles", JSON.stringify(puzzles));
    localStorage.setItem("wuziqi:coach", '{"version":1,"marks":"on","warnings":"off"}');
  };
  const tab = await openPuzzles(bench, { before });
  await tab.sees(/First steps\s*1 of 10 solved/);
  await tab.press("Solve: Second chances");
  await tab.sees("Stop White from winning", STATUS);
  await tab.menu("Settings");
  await tab.until(() => tab.query("[name=marks]", null, ([menu]) => menu?.value), "on");

  const shared = await bench.open(
    `${bench.server.url}#g1.PPFAANwD1D6D6DsDlD6BkDlDmDlDuDkDBx5B58CxyBp9CxW89CBSTOEQUB`,
  );
  await shared.sees("Stop White from winning", STATUS);
});

inBrowsers("an embedded puzzle takes any winning move, and fires solved", async (bench) => {
  const board = '<wuziqi-board mode="puzzle" moves="h8 a1 i8 a15 j8 o1"></wuziqi-board>';
  const tab = await openArticle(bench, board);
  await tab.ready();
  await tab.page.evaluate(() => {
    window.solved = [];
    addEventListener("solved", ({ detail }) => solved.push(detail.moves));
  });
  await tab.sees("Black to play and win.", "[role=status]");
  for (const [move, ends] of [
    ["g8", ["f8", "k8"]],
    ["k8", ["g8", "l8"]],
  ]) {
    await tab.click(move);
    await tab.sees("Win in 1 more move", "[role=status]");
    const moves = await tab.moves();
    await tab.click(ends.find((end) => !moves.endsWith(end)));
    await tab.press("Start over");
  }
  const solved = await tab.page.evaluate(() => window.solved);
  assert.deepEqual(
    solved.map((moves) => moves.split(" ")[6]),
    ["g8", "k8"],
  );
});

inBrowsers("an embedded puzzle with no win tells its author", async (bench) => {
  const tab = await openArticle(bench, '<wuziqi-board mode="puzzle" moves="h8 i9"></wuziqi-board>');
  await tab.sees("Black, to move, has no forced win", "[role=alert]");
  const [{ type, code, attribute }] = await tab.events();
  assert.deepEqual([type, code, attribute], ["error", "no-forced-win", "moves"]);
});

inBrowsers("a move is not called wrong when time runs out", async (bench) => {
  // The first judgement gets no time at all.
  const before = () => {
    const { postMessage } = Worker.prototype;
    let starved = false;
    Worker.prototype.postMessage = function (request) {
      const starve = request.args?.[0]?.kind === "judge" && !starved;
      starved ||= starve;
      if (starve) request.args[0].options = { ...request.args[0].options, timeMs: 0 };
      postMessage.call(this, request);
    };
  };
  const tab = await openPuzzles(bench, { before });
  await tab.press("Very hard");
  await tab.press(`Puzzle ${collection.length}`);
  await tab.click(collection.at(-1).answer);
  await tab.sees("ran out of time", STATUS);
  assert.doesNotMatch(await tab.text(), /come back tomorrow/);
  await tab.press("Think longer");
  await tab.sees(`Win in ${collection.at(-1).moves - 1} more moves`, STATUS);
});
