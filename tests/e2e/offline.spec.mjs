import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { bundle } from "../../tools/lib/bundle.mjs";
import { assert, inBrowsers } from "./harness/index.mjs";

const controlled = (tab) =>
  tab.until(() => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
const script = (tab) => tab.page.$eval("script", ({ src }) => src.split("/").pop());

inBrowsers(
  "after one visit the site works with no network, the computer included",
  async (bench) => {
    const tab = await bench.openSite();
    await controlled(tab);
    const manifest = await tab.page.$eval("link[rel=manifest]", async ({ href }) => {
      const { display, icons } = await (await fetch(href)).json();
      const images = icons.filter(({ type }) => type === "image/png");
      const load = async ({ src }) => createImageBitmap(await (await fetch(src)).blob());
      return [display, ...(await Promise.all(images.map(load))).map(({ width }) => width)];
    });
    assert.deepEqual(manifest, ["standalone", 192, 512]);
    assert.ok(!bench.server.requests.some((name) => name.startsWith("weights/")));

    bench.server.close();
    const offline = await bench.openSite();
    await offline.click("h8");
    await offline.moveCount(2);
    for (const screen of ["Study", "My games", "Puzzles"]) {
      await offline.menu(screen);
      await offline.until(() =>
        offline.page.evaluate(
          () => document.querySelector("#screen > div:not(.waiting) > *") !== null,
        ),
      );
      await offline.press("Back");
    }
    await offline.status("Your move");
  },
);

inBrowsers("weights that were used once are there offline", async (bench) => {
  const tab = await bench.openSite();
  await tab.newGame({ level: 7 });
  await tab.click("h8");
  await tab.moveCount(2);
  await controlled(tab);
  assert.equal(bench.server.requests.filter((name) => name.startsWith("weights/")).length, 1);

  bench.server.close();
  await tab.reload();
  await tab.click("a1");
  await tab.moveCount(4);
  assert.equal(await tab.text(".notice"), "");
});

inBrowsers("a new release replaces the old one whole, and keeps the game", async (bench) => {
  const next = fs.mkdtempSync(path.join(os.tmpdir(), "wuziqi-release-"));
  bench.cleanUps.push(() => fs.rmSync(next, { recursive: true }));
  await bundle(next, { banner: "/* the next release */" });
  const tab = await bench.openSite();
  const { server } = bench;
  await tab.newGame({ opponent: "human" });
  await tab.click("h8 i9");
  await controlled(tab);
  const old = await script(tab);
  const update = () =>
    tab.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      }
    });

  // Half published: one of its files is not there yet.
  Object.assign(server, { folder: next, blocked: /^worker-/ });
  await update();
  assert.ok(
    server.requests.includes(fs.readdirSync(next).find((name) => name.startsWith("worker-"))),
  );
  await tab.reload();
  assert.equal(await script(tab), old);

  server.blocked = undefined;
  await update();
  await tab.sees("A new version is ready", ".notice");
  server.close();
  const fresh = await bench.openSite();
  assert.notEqual(await script(fresh), old);
  assert.equal(await fresh.moves(), "h8 i9");
  // Each tab now needs its own release's worker, which only the caches have.
  for (const each of [fresh, tab]) {
    await each.page.bringToFront();
    await each.newGame({ opponent: "computer", you: "second" });
    await each.moveCount(1);
  }
});
