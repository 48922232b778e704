import { openArticle } from "../harness/article.mjs";
import { assert, inBrowsers, inChromium, PHONE } from "../harness/index.mjs";
import { layoutFaults } from "../harness/layout.mjs";
import {
  boxText,
  collection,
  copyAnswer,
  doubleClick,
  openPuzzles,
  pointsWith,
  STATUS,
} from "./steps.mjs";

inBrowsers("a newcomer takes the first lesson on a phone", async (bench) => {
  const tab = await openPuzzles(bench, "", { viewport: { ...PHONE, hasTouch: false } });
  const playAnswer = async () => {
    await tab.click((await tab.sees("The answer is", STATUS)).match(/is (\w+)/)[1]);
  };
  await tab.sees("Easy puzzle of the day");
  await tab.checkAccessibility();
  await tab.press("Start: Lesson 1: Five in a row");
  await tab.sees("The answer is", STATUS);
  await tab.click("h8");
  await tab.press("Try again");
  await playAnswer();
  await doubleClick(tab, await tab.locate("button", "Next"), () => tab.locate("button", "Answer"));
  await tab.address("#/puzzles?lesson=five&step=2");
  await tab.press("Hint");
  await tab.sees("You can win with this move.", STATUS);
  assert.ok((await pointsWith(tab, /./)).length <= 13 * 13);
  await tab.press("Whole board");
  await tab.until(async () => (await pointsWith(tab, /./)).length, 225);
  await tab.click("a1");
  await tab.sees("You could make five now.", STATUS);
  await tab.checkAccessibility();
  await tab.reload();
  for (const number of [1, 2, 3]) {
    await tab.sees(`Exercise ${number} of 3`);
    await tab.press("Answer");
    await playAnswer();
    await tab.press(number < 3 ? "Next" : "Next lesson");
  }
  await tab.sees("Block a four");
  await tab.back();
  await tab.sees(/Lesson 2: Block a four.+Lessons finished\s*1.+First steps\s*1 of 7 finished/s);
});

inChromium("on a small phone, a long verdict and its buttons are in view", async (bench) => {
  const viewport = { width: 360, height: 640 };
  const tab = await openPuzzles(bench, "lesson=counter-four&step=2", { viewport });
  await tab.click("h13");
  await tab.sees("That makes only one three", STATUS);
  assert.deepEqual(await tab.page.evaluate(layoutFaults), []);
  const inPanel = (nodes) =>
    nodes.map((node) => {
      const [box, panel] = [node, node.parentElement].map((one) => one.getBoundingClientRect());
      return box.top >= panel.top - 1 && box.bottom <= panel.bottom + 1;
    });
  assert.deepEqual(await tab.query(`${STATUS}, ${STATUS} + *`, "html", inPanel), [true, true]);
});

inChromium(
  "a day's answer can be played as shown, and adds nothing to the streak",
  async (bench) => {
    const tab = await openPuzzles(bench, "day=2020-03-01");
    await copyAnswer(tab);
    await tab.press("Share result");
    assert.match(await boxText(tab), /2020\n👀\nAnswer shown\nhttp.*#\/puzzles\?day=2020-03-01$/);
    await tab.page.keyboard.press("Escape");
    // The dialog goes back a step as it closes, which would undo a visit made meanwhile.
    await tab.until(() => tab.page.evaluate(() => !history.state?.isDialog));
    await tab.goTo("puzzles", { view: "calendar", month: "2020-04" });
    await tab.press("Previous month");
    await tab.checkAccessibility();
    await tab.press("March 1, 2020, answer shown");
    await tab.press("Easier one");
    await tab.address("#/puzzles?day=2020-03-01&easy=1");
    await tab.back();
    await tab.sees("March 2020");
    await tab.goTo("puzzles", { day: "2999-01-01" });
    await tab.sees("There is no puzzle at that address.");
  },
);

inChromium("a run scores, ends on time and keeps its best", async (bench) => {
  const before = "Math.random = ((next) => () => next() / 10)(Math.random)";
  const tab = await openPuzzles(bench, "view=run", { before });
  await tab.press("Start");
  // The easiest puzzle: an open four, which White blocks at one end.
  await tab.click("i12");
  const [, block] = (await tab.sees("Win in 1 more move", STATUS)).match(/at (\w+)/);
  await tab.click(block === "e8" ? "j13" : "e8");
  await tab.sees("Solved: 1");
  await tab.checkAccessibility();
  await tab.skip(180_000);
  await tab.sees("A new best!");
  await tab.menu("Learn");
  await tab.sees("Your best: 1 puzzle");
});

inChromium(
  "picked puzzles reach a pupil in order, and a copied answer is no solution",
  async (bench) => {
    const tab = await openPuzzles(bench, "view=pick&theme=vcf");
    await tab.locate("[name=rule]");
    await tab.page.select("[name=rule]", "both");
    await tab.address(/rule=both/);
    await tab.page.select("[name=theme]", "");
    await tab.address(/view=pick$/);
    for (const name of ["Puzzle 12", "Puzzle 13", "Puzzle 11", "Puzzle 13"]) await tab.press(name);
    await tab.reload();
    await tab.sees("2 puzzles picked");
    await tab.checkAccessibility();
    await tab.press("Continue");
    const link = await boxText(tab);

    const pupil = await bench.open(link, { profile: await bench.newProfile() });
    await pupil.press("Start");
    await pupil.sees("Homework: 1 of 2");
    await pupil.click(collection[11].answer);
    await pupil.press("Next");
    await pupil.sees("Homework: 2 of 2");
    await copyAnswer(pupil);
    await pupil.press("All puzzles");
    await pupil.sees(/1 of 2 solved\s*You have been through them all.+At once.+Answer shown/s);
    await pupil.checkAccessibility();

    const cut = await bench.open(link.slice(0, link.lastIndexOf("+")));
    await cut.sees("This set of puzzles is cut off or damaged");
  },
);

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

inChromium(
  "an embedded set counts no copied answer, and keeps progress when edited",
  async (bench) => {
    const row = (y) => `(;SZ[9]WZG[tree]AB[b${y}][c${y}];B[d${y}])`;
    const record = `<script type="text/plain">${row("e")}${row("d")}</script>`;
    const tab = await openArticle(
      bench,
      `<wuziqi-board mode="puzzle" save>${record}</wuziqi-board>`,
    );
    await tab.press("Answer");
    await tab.click("d5");
    await tab.press("Next puzzle");
    await tab.sees("Puzzle 2 of 2 · 0 solved", ".progress");
    await tab.click("d6");
    await tab.sees("1 solved", ".progress");
    const edited = row("d") + row("b") + row("e");
    await tab.page.$eval(
      "wuziqi-board script",
      (script, text) => script.replaceChildren(text),
      edited,
    );
    await tab.sees("Puzzle 2 of 3 · 1 solved", ".progress");
  },
);

inChromium(
  "a packed puzzle opens by its address, is rated, and leads to another",
  async (bench) => {
    const tab = await openPuzzles(bench, "id=861");
    await tab.sees(/Omok.+Your puzzle rating: about 1100/s);
    await tab.press("Hint");
    await tab.sees(/Your puzzle rating: about \d+ \(−\d+\)/);
    await tab.press("Skip");
    await tab.sees(/Your puzzle rating: about \d+(?![\d ]*\()/);
    await tab.goTo("puzzles", { theme: "four-three", rule: "caro" });
    await tab.sees("Difficulties come from the engine");
    const tiles = () => tab.query(".puzzle-tile", "#screen", (nodes) => nodes.length);
    const before = await tiles();
    await tab.press("Show more");
    await tab.until(tiles, (count) => count > before);
    bench.server.blocked = /^site-/;
    await tab.page.select("[name=rule]", "renju");
    await tab.sees("Check the connection", "#notices");
  },
);
