import { assert, inChromium, PHONE } from "../harness/index.mjs";
import { at } from "./steps.mjs";

const BOOKS = /openings-\w+\.bin$/;
const count = (tab, selector) => tab.query(selector, "html", (all) => all.length);
const fetched = (server) => server.requests.filter((name) => BOOKS.test(name)).length;

inChromium(
  "the Explorer opens on the guide, whose lines can be read and drilled",
  async (bench) => {
    const server = await bench.serve();
    const tab = await bench.openSite({ server, viewport: PHONE });
    await tab.goTo("study");
    await at(tab, "Start");
    assert.equal(fetched(server), 0);
    await tab.press("Explorer", ".study-tabs");
    await tab.sees("Balanced starts for Swap2 (Freestyle)", ".explorer");
    assert.equal(await count(tab, ".guide-start .thumbnail"), 26 + 12);
    await tab.checkAccessibility();

    await tab.sees(/Kagetsu \(D4\)\s+9\d%\s+Black should win/, ".guide-starts");
    await tab.press("Kagetsu (D4)");
    await at(tab, "Move 3, i9");
    await tab.sees("Fourth moves, and chances for White (fifth moves offered: 2)", ".explorer");
    await tab.sees(/number of fifth moves offered\s+1\s+2\s+3/, ".guide-offers");
    await tab.checkAccessibility();
    await tab.press("Drill as White");
    await at(tab, "What does the guide play here?");
    await tab.click("a1");
    await at(tab, "Not that one. The guide plays");
    const [, answer] = (await tab.text(".study-status")).match(/plays (\w+)/);
    await tab.click(answer);
    await at(tab, "What does the guide play here?");
    await tab.press("End drill");

    await tab.clickOn(".explorer .study-row", answer);
    await at(tab, `Move 4, ${answer}`);
    await tab.sees("Next moves, and chances for Black", ".explorer");
    await tab.press("Show more");
    await tab.until(async () => (await count(tab, ".explorer .study-row")) >= 12);
    await tab.click("a1");
    await tab.sees("The guide does not have this position.", ".explorer");
    assert.equal(fetched(server), 1);
  },
);

inChromium("a guide that cannot be fetched says so, and can be tried again", async (bench) => {
  const server = await bench.serve({ blocked: BOOKS });
  const tab = await bench.openSite({ server });
  await tab.goTo("study", { tab: "explorer" });
  await tab.locate(".explorer [role=alert]");
  server.blocked = undefined;
  await tab.press("Try again", ".explorer");
  await tab.sees("Kagetsu (D4)", ".guide-starts");
});

inChromium("Study says whether to swap, and what to declare, offer and pick", async (bench) => {
  const tab = await bench.openSite();
  await tab.goTo("study");
  await tab.press("More tools");
  await tab.press("New board", "dialog");
  await tab.fill({ rule: "renju", opening: "rif" });
  await tab.press("Start", "dialog");
  await at(tab, "Player 1");
  await tab.click("h8 h9 i9");
  await tab.sees("Best choice: Take Black", ".advice");
  await tab.sees("by the guide", ".advice");
  await tab.sees(/^Take Black · 9\d%/, ".advice button");
  await tab.clickOn(".advice button");
  await at(tab, "takes Black");
  await tab.sees(/^Best move: \w+\s/, ".advice");
  await tab.sees("Chances for White in free play", ".analysis");
  await tab.click("g7");
  await tab.sees(/^Best fifth moves to offer: \w+, \w+\s/, ".advice");
  await tab.clickOn(".advice button");
  await tab.sees(/^Best fifth moves to offer: \w+\s/, ".advice");
  await tab.click("a1");
  await tab.sees("Best offer to pick: a1", ".advice");
  await tab.sees("by a search", ".advice");
  // No score covers an offer's letter.
  await tab.locate(".candidate button");
  assert.match(await tab.describe("a1"), /Black B/);
  assert.doesNotMatch(await tab.describe("a1"), /%/);
  await tab.checkAccessibility();
});

inChromium("the top level opens from the book, and plays on if it is missing", async (bench) => {
  for (const blocked of [undefined, BOOKS]) {
    const server = await bench.serve({ blocked });
    const tab = await bench.openSite({ server });
    await tab.newGame({ level: 6, swap2: true, you: "second" });
    await tab.status(/^You \(White\): Take a colour, or add two/);
    assert.equal(fetched(server), 1);
    assert.equal(await count(tab, ".notice"), 0);
  }
});

inChromium("the guide is fetched only when it is opened, and then works offline", async (bench) => {
  const server = await bench.serve();
  const tab = await bench.openSite({ server, offline: true });
  await tab.until(() => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  assert.equal(fetched(server), 0);
  await tab.goTo("study", { tab: "explorer" });
  await tab.sees("Kagetsu (D4)", ".guide-starts");
  server.blocked = /./;
  await tab.reload();
  await tab.sees("Kagetsu (D4)", ".guide-starts");
});
