// A real build of the first release makes a profile, and stays open beside this one.
import { firstRelease } from "../../../tools/lib/first-release.mjs";
import { assert, dist, inChromium } from "../harness/index.mjs";
import { commentIs, counted, gameOf, list, names, stored, WIN, writeComment } from "./steps.mjs";

/** That release's screens are reached otherwise than today's. */
async function oldMenu(tab, item) {
  await tab.clickAt(await tab.locate(".menu-button"));
  await tab.press(item);
}

async function oldPlay(tab) {
  const leave = ([back]) => !back || Boolean(back.click());
  await tab.until(() => tab.query("header .back", "html", leave));
}

async function oldNewGame(tab) {
  await tab.press("New game");
  await tab.fill({ opponent: "human" });
  await tab.press("Start");
}

async function oldOpen(tab, text) {
  await oldMenu(tab, "Open a record");
  await tab.locate("textarea[name=record]");
  await tab.page.$eval(
    "textarea[name=record]",
    (box, value) => Object.assign(box, { value }),
    text,
  );
  await tab.press("Open");
}

/** It lists its games only once they are written. */
async function oldList(tab, count) {
  await oldMenu(tab, "My games");
  await tab.sees(new RegExp(`^${count} games?$`, "m"), "[role=status].note");
}

const withoutOfflineCopy = () => delete Navigator.prototype.serviceWorker;

inChromium(
  "all that the first release stored opens, and its tab destroys nothing",
  async (bench) => {
    const server = await bench.serve({ folder: await firstRelease() });
    const options = { server, before: withoutOfflineCopy };
    const old = await bench.openSite(options);
    await oldMenu(old, "Settings");
    await old.fill({ moveNumbers: true });
    await old.page.keyboard.press("Escape");
    await oldOpen(old, gameOf("Ann"));
    await writeComment(old, "old note");
    await oldList(old, 1);
    await oldPlay(old);
    await oldNewGame(old);
    await old.click(WIN);
    await oldNewGame(old);
    await old.click("h8 i9");
    await oldList(old, 2);

    server.folder = dist;
    const tab = await bench.openSite(options);
    assert.equal(await tab.moves(), "h8 i9");
    assert.match(await tab.describe("h8"), /black 1/);
    await tab.click("j10");
    await tab.menu("My games");
    await counted(tab, "2 games");
    await tab.press("Ann – Bo");
    await commentIs(tab, "old note");
    await writeComment(tab, " new");
    await stored(tab);

    // The old tab goes on with the same two games, and starts afresh, which makes it tidy up.
    await old.page.bringToFront();
    await old.press("Ann – Bo");
    await writeComment(old, " later");
    await oldList(old, 2);
    await oldPlay(old);
    await old.click("a1");
    await oldNewGame(old);
    server.folder = await firstRelease();
    await old.reload();
    server.folder = dist;

    await tab.page.bringToFront();
    await tab.reload();
    await commentIs(tab, /new/);
    await tab.menu("My games");
    await counted(tab, "3 games");
    await names(tab, /^Ann – Bo\nAnn – Bo\n/);
    await tab.press("Ann – Bo");
    await commentIs(tab, /later/);
    await tab.menu("My games");
    await list(tab, "In progress");
    await tab.sees(/3 moves.*3 moves/s, ".games-list");
    const keys = await tab.page.evaluate(() => Object.keys(localStorage));
    assert.deepEqual(
      keys.filter((key) => key.includes("set-aside")),
      [],
    );
  },
);
