// The reasons to come back: the daily puzzle, the run, the filters and homework.
import { assert, inChromium, PHONE } from "../harness/index.mjs";
import {
  boxText,
  collection,
  followAnswers,
  onDay,
  openPuzzles,
  pointsWith,
  STATUS,
} from "./steps.mjs";

inChromium("a daily puzzle that is solved after midnight counts for its own day", async (bench) => {
  const tab = await openPuzzles(bench, "", { before: onDay(1, 23, 59) });
  await tab.press("Solve: Puzzle of the day");
  await tab.address("#/puzzles?day=2030-03-01");
  await tab.locate("button", "Answer");
  await tab.page.evaluate(() => setNow(2, 0, 1));
  await followAnswers(tab);
  await tab.press("Share result");
  const shared = await boxText(tab);
  assert.match(shared, /Mar 1, 2030\n👀✅\nSolved with help\nhttp.*#\/puzzles\?day=2030-03-01$/);
  await tab.page.keyboard.press("Escape");

  await tab.menu("Puzzles");
  await tab.locate("button", "Solve: Puzzle of the day");
  await tab.sees("1 day in a row");
  await tab.clickAt(await tab.locate(".puzzle-week"));
  await tab.locate("button", "March 1, 2030, solved");
  await tab.checkAccessibility();
  await tab.press("Previous month");
  await tab.press("February 10, 2030");
  await tab.sees(/ to play/, STATUS);
  await tab.back();
  await tab.sees("February 2030");
  await tab.goTo("puzzles", { day: "2031-01-01" });
  await tab.sees("There is no puzzle at that address.");
});

inChromium("a run scores, charges for a skip, ends on time and keeps its best", async (bench) => {
  const before = `${onDay(1)}; Math.random = ((next) => () => next() / 10)(Math.random)`;
  const tab = await openPuzzles(bench, "view=run", { before });
  await tab.press("Start");
  await tab.sees("3:00");
  // The easiest puzzle: an open four, which White blocks at one end.
  await tab.click("i12");
  const [, block] = (await tab.sees("Win in 1 more move", STATUS)).match(/at (\w+)/);
  await tab.click(block === "e8" ? "j13" : "e8");
  await tab.sees("Solved: 1");
  await tab.press("Skip");
  await tab.sees("2:50");
  await tab.checkAccessibility();
  await tab.page.evaluate(() => setNow(1, 0, 3));
  await tab.sees("A new best!");
  assert.equal((await tab.buttons(".puzzle-tiles")).length, 2);
  await tab.menu("Puzzles");
  await tab.sees("Your best: 1 puzzle");
});

inChromium(
  "puzzles filter by theme and rule, and zoom to their stones on a phone",
  async (bench) => {
    const tab = await openPuzzles(bench, "", { viewport: PHONE });
    const count = (rule) =>
      collection.filter((one) => one.theme === "vcf" && rule.test(one.rule)).length;
    const tiles = async () => (await tab.buttons(".puzzle-shelves")).length;
    await tab.locate("[name=theme]");
    await tab.page.select("[name=theme]", "vcf");
    await tab.until(tiles, count(/freestyle/));
    await tab.page.select("[name=rule]", "both");
    await tab.reload();
    await tab.until(tiles, count(/./));

    await tab.goTo("puzzles", { lesson: 5 });
    await tab.sees("win in 2 moves", STATUS);
    const zoomed = (await pointsWith(tab, /./)).length;
    assert.ok(zoomed <= 11 * 11, `${zoomed} points`);
    await tab.tap("f6");
    await tab.sees(/Tap|Good/, STATUS);
    await tab.press("Whole board");
    await tab.until(async () => (await pointsWith(tab, /./)).length, 225);
  },
);

inChromium("picked puzzles reach a pupil in their order, and keep her progress", async (bench) => {
  const tab = await openPuzzles(bench, "view=pick");
  await tab.press("First steps");
  for (const name of ["Step 3", "Step 2", "Step 1", "Step 2"]) await tab.press(name);
  await tab.reload();
  await tab.sees("2 puzzles picked");
  await tab.checkAccessibility();
  await tab.press("Continue");
  const link = await boxText(tab);

  const pupil = await bench.open(link, { profile: await bench.newProfile() });
  await pupil.press("Start");
  await pupil.sees("Homework: 1 of 2");
  await pupil.click(collection[2].answer);
  await pupil.press("Next");
  await pupil.sees("Homework: 2 of 2");
  await pupil.reload();
  await pupil.click(collection[0].answer);
  await pupil.press("All puzzles");
  await pupil.sees(/2 of 2 solved\s*You have solved them all/);
  await pupil.checkAccessibility();

  const cut = await bench.open(link.slice(0, link.lastIndexOf("+")));
  await cut.sees("This set of puzzles is cut off or damaged");
});
