// A few of the paths of tests/unit/store, with real workers, storage and reloads.
import { openArticle } from "../harness/article.mjs";
import { assert, inChromium } from "../harness/index.mjs";
import { downloaded } from "../study/steps.mjs";
import {
  commentIs,
  counted,
  gameOf,
  names,
  stored,
  studyPasted,
  WIN,
  writeComment,
} from "./steps.mjs";

inChromium(
  "what is typed or played in the moment before a reload is kept",
  async ({ openSite }) => {
    const tab = await openSite();
    await tab.newGame({ opponent: "human" });
    await tab.click(WIN.slice(0, -3));
    const reloadAfter = (act) =>
      Promise.all([
        tab.page.waitForNavigation(),
        // The worker hears nothing more, as if the reload had come first.
        tab.page.evaluate(
          `Worker.prototype.postMessage = () => {}; (${act})(); setTimeout(() => location.reload())`,
        ),
      ]);
    await reloadAfter(() => void document.querySelector("wuziqi-board").play("a5"));
    await tab.ready();
    await tab.press("Play again");
    await studyPasted(tab, gameOf("Ann"));
    await reloadAfter(() => {
      const box = document.querySelector("[name=comment]");
      box.value = "last words";
      box.dispatchEvent(new Event("input"));
    });
    await commentIs(tab, "last words");
    await tab.menu("My games");
    await counted(tab, "2 games");
    await tab.sees("Black won · 9 moves", ".games-list");
  },
);

inChromium("a second tab follows the notes on a game", async ({ openSite }) => {
  const one = await openSite();
  await studyPasted(one, gameOf("Ann"));
  const two = await openSite({ hash: await one.address(/game=/) });
  await writeComment(two, "from two");
  await one.page.bringToFront();
  await commentIs(one, "from two");
  await writeComment(one, ", one");
  await stored(one);
  await two.page.bringToFront();
  await commentIs(two, /from two.*one|one.*from two/);
  await two.menu("My games");
  await names(two, "Ann – Bo");
});

inChromium("while storage refuses, a bar says so and offers the work", async ({ openSite }) => {
  const tab = await openSite();
  const database = (call, ...args) =>
    tab.page.evaluate(
      (call, args) =>
        new Promise((resolve) => {
          indexedDB[call]("wuziqi", ...args).onsuccess = ({ target }) =>
            resolve(target.result?.close());
        }),
      call,
      args,
    );
  await database("open", 99);
  await studyPasted(tab, gameOf("Ann"));
  await writeComment(tab, "precious");
  await tab.menu("My games");
  await tab.sees("last used by a newer Wuziqi", ".warning");
  await tab.sees("is not being saved", ".not-kept");
  assert.equal((await downloaded(tab, "Download")).match(/^{"game"/gm).length, 1);

  await database("deleteDatabase");
  await tab.skip(4000);
  await tab.until(() => tab.text(".not-kept"), "");
  await tab.press("Ann – Bo");
  await commentIs(tab, "precious");
});

inChromium("embeds with `save` never overwrite each other", async (bench) => {
  const board = (id, more = "") => `<wuziqi-board id="${id}" save ${more}></wuziqi-board>`;
  const one = await openArticle(bench, board("a") + board("b") + board("c", 'moves="h8"'));
  const ready = (tab) => Promise.all(["#a", "#b", "#c"].map((id) => tab.ready(id)));
  const play = (tab, id, move) => tab.page.$eval(id, (element, move) => element.play(move), move);
  const all = (tab) =>
    ready(tab).then(() => Promise.all(["#a", "#b", "#c"].map((id) => tab.moves(id))));
  await ready(one);
  for (const id of ["a", "b", "c"]) await play(one, `#${id}`, `${id}1`);
  for (const [moves, shown] of [
    ["j10", "j10"],
    ["h8", "h8 c1"],
  ]) {
    await one.page.$eval("#c", (element, moves) => element.setAttribute("moves", moves), moves);
    await one.until(() => one.moves("#c"), shown);
  }

  const two = await bench.open(one.page.url());
  assert.deepEqual(await all(two), ["a1", "b1", "h8 c1"]);
  await play(two, "#a", "d4");
  await one.page.bringToFront();
  await play(one, "#a", "e5");
  await one.page.reload();
  assert.deepEqual(await all(one), ["a1 e5", "b1", "h8 c1"]);
  await two.page.bringToFront();
  await two.page.reload();
  assert.deepEqual(await all(two), ["a1 d4", "b1", "h8 c1"]);
});
