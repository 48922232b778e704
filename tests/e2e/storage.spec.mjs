// The store with real storage, tabs and reloads. Its rules are tested in tests/unit/store.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../../tools/lib/browsers.mjs";
import { assert, inBrowsers, inChromium, PHONE } from "./harness/index.mjs";
import { downloaded } from "./study/steps.mjs";

const frozen = JSON.parse(readFileSync(new URL("frozen/version-1.json", import.meta.url)));
const TWO = { opponent: "human" };

inBrowsers("a second tab follows the game, and a new visit resumes it", async ({ openSite }) => {
  const one = await openSite();
  await one.newGame({ ...TWO, preset: "big" });
  await one.click("h8");
  const two = await openSite();
  await two.click("t20 j10");
  await two.press("Undo");
  await two.settings({ look: "paper" });
  await two.page.close();
  await one.page.bringToFront();
  await one.status("X to move");
  assert.equal(await one.moves(), "h8 t20");

  await one.reload();
  await one.press("Redo");
  assert.equal(await one.moves(), "h8 t20 j10");
  assert.equal(await one.text(".notice"), "");
});

inChromium("a browser that is killed keeps what it showed a second before", async (bench) => {
  const userDataDir = mkdtempSync(path.join(os.tmpdir(), "wuziqi-profile-"));
  bench.cleanUps.push(() => rmSync(userDataDir, { recursive: true, force: true, maxRetries: 5 }));
  const start = async () => {
    const browser = await launch("chromium", { userDataDir });
    bench.cleanUps.push(() => browser.close());
    return { browser, tab: await bench.openSite({ profile: browser }) };
  };
  const moves = "h8 i9 a1 b3 a5 b7 a9 b11";
  const { browser, tab } = await start();
  await tab.newGame(TWO);
  await tab.click(moves);
  await sleep(1000);
  const exited = new Promise((resolve) => browser.process().once("exit", resolve));
  process.kill(-browser.process().pid, "SIGKILL");
  await exited;
  assert.equal(await (await start()).tab.moves(), moves);
});

const BROKEN_STORAGE = {
  blocked() {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full() {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [name, fault] of Object.entries(BROKEN_STORAGE)) {
  inChromium(`with storage ${name}, the game goes on and can be downloaded`, async (bench) => {
    const tab = await bench.openSite({ before: `(function ${fault})()`, viewport: PHONE });
    await tab.newGame(TWO);
    await tab.click("h8 i9");
    assert.equal(await tab.moves(), "h8 i9");
    await tab.sees("is not being saved", ".not-kept");
    assert.match(await downloaded(tab, "Download"), /^{"game":.*"inProgress":1/m);
  });
}

inChromium("Safari's users are shown how to keep what they have to lose", async ({ openSite }) => {
  const before = () =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  const tab = await openSite({ before, viewport: PHONE });
  for (const round of [1, 2, 3]) {
    await tab.skip(3000);
    await tab.newGame({ ...TWO, preset: "tictactoe" });
    assert.equal(await tab.text(".notice"), "", `before game ${round}`);
    await tab.click("a1 b1 a2 b2 a3");
  }
  await tab.sees("Safari erases your games", ".notice");
  await tab.press("Show me how");
  await tab.sees("Add to Home Screen", "dialog");
  await tab.checkAccessibility();
  assert.equal((await downloaded(tab, "Make a backup")).match(/^{"game"/gm).length, 3);
});

inChromium("what version 1 stored and sent still opens", async (bench) => {
  const { openSite } = bench;
  const seed = `if (!localStorage.seeded) Object.assign(localStorage, { seeded: 1 }, ${JSON.stringify(frozen.storage)})`;
  const tab = await openSite({ before: seed });
  assert.equal(await tab.moves(), "h8 i9");
  assert.equal(await tab.describe("8,8"), "8,8, black 1");
  await tab.sees("Hard\nComputer", ".players");
  assert.equal(await tab.text(".player b"), "2\n1");
  await tab.press("Redo");
  assert.equal(await tab.moves(), "h8 i9 j8 i8");
  await tab.press("New game");
  await tab.sees("Black may not make a double three");
  await tab.sees("With a friend: their move", "dialog");

  const friend = await openSite({ hash: frozen.friendAnswer });
  await friend.status("Your move, Black");
  assert.equal(await friend.moves(), "d4 e5");
  const reader = await openSite({ hash: frozen.sharedLink });
  assert.equal(await reader.moves(), "a1 g6");
  await reader.sees("7×6 · Standard · 4 in a row");

  bench.server.files["lesson.html"] =
    '<script type="module" src="wuziqi.js"></script><wuziqi-board save="lesson" moves="h8">';
  const lesson = await bench.open(`${bench.server.url}lesson.html`);
  await lesson.ready();
  assert.equal(await lesson.moves(), "h8 i9");
});
