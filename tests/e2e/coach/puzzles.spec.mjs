import { openArticle } from "../harness/article.mjs";
import { assert, inChromium, PHONE } from "../harness/index.mjs";
import {
  collection,
  doubleClick,
  followAnswers,
  onDay,
  openPuzzles,
  pointsWith,
  STATUS,
} from "./steps.mjs";

inChromium(
  "the lesson leads to a double threat, and is done only when all of it is",
  async (bench) => {
    const tab = await openPuzzles(bench, "lesson=10");
    await followAnswers(tab);
    assert.doesNotMatch(await tab.sees("9 earlier steps are still to be solved"), /lesson done/);
    for (let step = 1; step <= 9; step++) {
      await tab.press("Next");
      await tab.sees(`First steps: ${step} of 10`);
      const { answer, moves, theme } = collection[step - 1];
      await tab.click(answer);
      await tab.sees(/Solved|Win in/, STATUS);
      if (moves > 1 && !theme.startsWith("stop")) await followAnswers(tab);
    }
    await tab.sees("That is the lesson done");
    await tab.checkAccessibility();
    await tab.menu("Puzzles");
    await tab.reload();
    await tab.sees(/First steps\s*10 of 10 solved/);
  },
);

inChromium(
  "the first step asks again for five, and a double click on Next is one",
  async (bench) => {
    const tab = await openPuzzles(bench, "", { viewport: { ...PHONE, hasTouch: false } });
    await tab.sees("Puzzle of the day");
    await tab.checkAccessibility();
    await tab.press("Start: First steps");
    await tab.click("h8");
    await tab.sees("You could make five now.", STATUS);
    await tab.press("Try again");
    await tab.click(collection[0].answer);
    await doubleClick(tab, await tab.locate("button", "Next"), () =>
      tab.locate("button", "Answer"),
    );
    await tab.address("#/puzzles?lesson=2");
    await tab.press("Hint");
    await tab.sees("You can win with this move.", STATUS);
    assert.doesNotMatch(await tab.text(), /come back tomorrow/);
    await tab.reload();
    await tab.sees("First steps: 2 of 10");
    await tab.back();
    await tab.sees(/First steps\s*1 of 10 solved/);
  },
);

inChromium(
  "after a wrong move in step 7, the move that Answer names is accepted",
  async (bench) => {
    const tab = await openPuzzles(bench, "lesson=7");
    await tab.click("i11");
    await tab.locate("button", "Try again");
    await tab.press("Answer");
    await tab.sees("The answer starts at i8", STATUS);
    await tab.press("Try again");
    await tab.click("i8");
    await tab.sees(/^Good\./, STATUS);
  },
);

inChromium("a wrong move is refuted, and its puzzle comes back the next day", async (bench) => {
  const { answer } = collection[2];
  const tab = await openPuzzles(bench, "lesson=3", { before: onDay(1) });
  await tab.click("a1");
  await tab.sees(`White now wins at once, at ${answer}`, STATUS);
  assert.deepEqual(await pointsWith(tab, /White 1/), [answer]);
  await tab.menu("Puzzles");
  assert.doesNotMatch(await tab.sees("Puzzle of the day"), /Second chances/);

  const tomorrow = await openPuzzles(bench, "", { before: onDay(2) });
  await tomorrow.press("Solve: Second chances");
  await tomorrow.click(answer);
  await tomorrow.sees("Solved!", STATUS);
  await tomorrow.menu("Puzzles");
  assert.doesNotMatch(await tomorrow.sees("Puzzle of the day"), /Second chances/);
});

inChromium("version 1 of the coach's storage and links still opens", async (bench) => {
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
  const tab = await openPuzzles(bench, "", { before });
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

inChromium("an embedded puzzle takes any winning move, and fires solved", async (bench) => {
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

inChromium("an embedded puzzle with no win tells its author", async (bench) => {
  const tab = await openArticle(bench, '<wuziqi-board mode="puzzle" moves="h8 i9"></wuziqi-board>');
  await tab.sees("Black, to move, has no forced win", "[role=alert]");
  const [{ type, code, attribute }] = await tab.events();
  assert.deepEqual([type, code, attribute], ["error", "no-forced-win", "moves"]);
});

inChromium("a move is not called wrong when time runs out", async (bench) => {
  // The first judgement is allowed no work at all.
  const before = () => {
    const { postMessage } = Worker.prototype;
    let starved = false;
    Worker.prototype.postMessage = function (request) {
      const starve = request.args?.[0]?.kind === "judge" && !starved;
      starved ||= starve;
      if (starve) request.args[0].options = { ...request.args[0].options, nodes: 0 };
      postMessage.call(this, request);
    };
  };
  const tab = await openPuzzles(bench, "", { before });
  const last = collection.findLastIndex(({ rule }) => rule === "freestyle");
  await tab.press("Very hard");
  await tab.press(`Puzzle ${last + 1}`);
  await tab.click(collection[last].answer);
  await tab.sees("ran out of time", STATUS);
  assert.doesNotMatch(await tab.text(), /come back tomorrow/);
  await tab.press("Think longer");
  await tab.sees(`Win in ${collection[last].moves - 1} more moves`, STATUS);
});
