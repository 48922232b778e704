import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { bundle } from "../../tools/lib/bundle.mjs";
import { assert, inChromium } from "./harness/index.mjs";

const controlled = (tab) =>
  tab.until(() => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
const weightsKept = (tab, rules) => {
  const read = async () => {
    const files = await (await caches.open("wuziqi-weights")).keys();
    return `${files.map(({ url }) => /(\w+)-\d+\.bin/.exec(url)[1]).sort()}`;
  };
  return tab.until(() => tab.page.evaluate(read), `${rules}`);
};
const script = (tab) => tab.page.$eval("script", ({ src }) => src.split("/").pop());

inChromium(
  "after one visit the site works with no network, the computer included",
  async (bench) => {
    const tab = await bench.openSite({ offline: true });
    await controlled(tab);
    const manifest = await tab.page.$eval("link[rel=manifest]", async ({ href }) => {
      const { display, icons } = await (await fetch(href)).json();
      const images = icons.filter(({ type }) => type === "image/png");
      const load = async ({ src }) => createImageBitmap(await (await fetch(src)).blob());
      return [display, ...(await Promise.all(images.map(load))).map(({ width }) => width)];
    });
    assert.deepEqual(manifest, ["standalone", 192, 512]);
    await weightsKept(tab, ["freestyle"]);

    bench.server.close();
    const offline = await bench.openSite({ offline: true });
    await offline.click("h8");
    await offline.moveCount(2);
    for (const screen of ["Study", "My games", "Learn"]) {
      await offline.menu(screen);
      await offline.until(() =>
        offline.page.evaluate(
          () => document.querySelector("#screen > div:not(.waiting) > *") !== null,
        ),
      );
    }
    await offline.goTo("puzzles", { id: "6360" });
    await offline.sees(/Puzzle 6,?360.+Caro/s);
    await offline.press("Answer");
    await offline.sees("The answer");
    await offline.menu("Play");
    await offline.newGame({ level: 7 });
    await offline.click("h8");
    await offline.moveCount(2);
    assert.equal(await offline.text(".notice"), "");

    await offline.menu("How to play");
    const arrival = new Promise((resolve) => offline.page.once("load", resolve));
    await offline.press("Put a board on your own page");
    await arrival;
    await offline.ready();
    await offline.address("");
    assert.match(offline.page.url(), /examples\.html\?lang=en$/);
  },
);

inChromium("weights follow the rule being played, and the others are offered", async (bench) => {
  const tab = await bench.openSite({ offline: true });
  await weightsKept(tab, ["freestyle"]);
  await tab.newGame({ preset: "renju" });
  await weightsKept(tab, ["freestyle", "renju"]);
  await tab.menu("Settings");
  await tab.sees(/Kept.*Kept/s, ".offline");
  bench.server.blocked = /^weights/;
  await tab.press("Download");
  await tab.sees("Failed", ".offline");
  bench.server.blocked = undefined;
  await tab.press("Failed. Try again");
  await weightsKept(tab, ["freestyle", "renju", "standard"]);
});

inChromium("the language can be changed with no network", async (bench) => {
  const tab = await bench.openSite({ offline: true });
  await controlled(tab);
  bench.server.close();
  await tab.settings({ lang: "zh-Hans" });
  await tab.status("轮到你了");
  await tab.reload();
  await tab.status("轮到你了");
});

inChromium("an offline copy that the browser has deleted is refilled", async (bench) => {
  const tab = await bench.openSite({ offline: true });
  await controlled(tab);
  await weightsKept(tab, ["freestyle"]);
  await tab.page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await tab.reload();
  await tab.until(() => tab.page.evaluate(async () => Boolean(await caches.match("index.html"))));
  bench.server.close();
  await tab.reload();
  await tab.click("h8");
  await tab.moveCount(2);
});

inChromium("new releases come whole, and an open tab keeps its own", async (bench) => {
  const release = async (banner) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "wuziqi-release-"));
    bench.cleanUps.push(() => fs.rmSync(folder, { recursive: true }));
    await bundle(folder, { banner });
    return folder;
  };
  const next = await release("/* the next release */");
  const tab = await bench.openSite({ offline: true });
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
  // Chromium cuts a page off from its worker if the page calls on it just as it is replaced. So the
  // page's own request for a copy, which adds the manifest, must be over first.
  await tab.page.waitForSelector("link[rel=manifest]");
  await update();

  server.blocked = undefined;
  await update();
  await tab.sees("A new version is ready", ".notice");
  server.folder = await release("/* the one after */");
  await update();
  // Left to expire, it would move the buttons under a later click.
  await tab.press("Close", ".notice");
  server.close();
  const fresh = await bench.openSite({ offline: true });
  assert.notEqual(await script(fresh), old);
  assert.equal(await fresh.moves(), "h8 i9");
  // Each tab now needs its own release's worker, which only the caches have.
  for (const each of [fresh, tab]) {
    await each.page.bringToFront();
    await each.newGame({ opponent: "computer", you: "second" });
    await each.moveCount(1);
    await each.menu("My games");
    await each.locate("#screen button", "Backup");
    await each.menu("Play");
  }

  await tab.page.close();
  await fresh.reload();
  const releases = async () => (await caches.keys()).filter((name) => /^wuziqi:/.test(name)).length;
  await fresh.until(() => fresh.page.evaluate(releases), 1);
});
