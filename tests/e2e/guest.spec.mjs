// The element on other people's pages.
import { readFileSync } from "node:fs";
import path from "node:path";
import { openArticle } from "./harness/article.mjs";
import { assert, inBrowsers, inChromium, PHONE, root } from "./harness/index.mjs";

const AGAINST_COMPUTER = '<wuziqi-board opponent="computer"></wuziqi-board>';

/** The policies exactly as the manual gives them. */
const [OWN_POLICY, REMOTE_POLICY] = readFileSync(
  path.join(root, "docs/reference/embedding.md"),
  "utf8",
)
  .match(/^default-src .*$/gm)
  .map((policy) => (origin) => policy.replaceAll("https://boards.example", origin));

for (const [where, options] of Object.entries({
  "from another origin": { remote: true },
  "under the documented policy": { policy: OWN_POLICY },
  "from another origin under the documented policy": { remote: true, policy: REMOTE_POLICY },
})) {
  inChromium(`it plays the computer ${where}`, async (bench) => {
    const tab = await openArticle(bench, AGAINST_COMPUTER, options);
    await tab.click("h8");
    await tab.moveCount(2);
    assert.deepEqual(
      (await tab.events()).map(({ type }) => type),
      ["move", "move"],
    );
  });
}

inChromium("where workers are forbidden it says so, and two can still play", async (bench) => {
  const policy = (origin) => OWN_POLICY(origin).replace("worker-src 'self'", "worker-src 'none'");
  const tab = await openArticle(
    bench,
    `${AGAINST_COMPUTER}<wuziqi-board id="two"></wuziqi-board>`,
    { policy },
  );
  await tab.click("h8");
  await tab.sees("The computer player could not run", "[role=status]");
  assert.ok((await tab.events()).some(({ code }) => code === "worker-failed"));
  await tab.click("h8 i9", "#two");
  assert.equal(await tab.moves("#two"), "h8 i9");
});

inBrowsers("it plays in an iframe of another origin", async (bench) => {
  const page = `<!doctype html><script type="module" src="wuziqi.js"></script>${AGAINST_COMPUTER}`;
  const inner = await bench.serve({ files: { "frame.html": page } });
  const tab = await openArticle(
    bench,
    `<iframe src="${inner.url}frame.html" width="400" height="460"></iframe>`,
  );
  const frame = await (await tab.page.waitForSelector("iframe")).contentFrame();
  await frame.$eval("wuziqi-board", (board) => board.ready);
  const fits = await frame.evaluate(() => document.documentElement.scrollHeight <= innerHeight);
  assert.ok(fits);
  await (await frame.$("wuziqi-board >>> [role=gridcell][aria-label^='h8,']")).click();
  await tab.until(() => frame.$eval("wuziqi-board", (board) => board.moves), /^h8 \w+$/);
});

inChromium("hostile CSS cannot break it, and custom properties theme it", async (bench) => {
  const css = `* { font: 60px/3 serif; color: red; direction: rtl; text-transform: uppercase; letter-spacing: 9px }
    canvas, button, p, .board, .grid { display: none !important } #box { width: 300px }`;
  const tab = await openArticle(
    bench,
    `<style>${css}</style><div id="box"><wuziqi-board></wuziqi-board></div>`,
  );
  await tab.click("a1");
  await tab.sees("White to move", "[role=status]");
  await tab.until(
    () => tab.pixel("a1"),
    ([, , , alpha]) => alpha > 0,
  );
  assert.ok((await tab.point("a1"))[0] < (await tab.point("o1"))[0]);

  const size = () =>
    tab.query("canvas", null, ([canvas]) => `${canvas.width} ${canvas.clientWidth}`);
  const style = (selector, text) =>
    tab.page.$eval(selector, (node, text) => node.setAttribute("style", text), text);
  await tab.until(size, "300 300");
  await style("#box", "width: 500px");
  await tab.until(size, "500 500");
  await style("wuziqi-board", "height: 300px");
  await tab.until(
    async () => parseInt(await size(), 10),
    (width) => width > 150 && width < 260,
  );
  await style("wuziqi-board", "--wuziqi-board: rgb(0 0 255)");
  await tab.until(
    () => tab.pixel("c3", null, 0),
    ([red, , blue]) => blue > 180 && red < 70,
  );
});

inChromium("it leaves the page's keys, address, history and storage alone", async (bench) => {
  const body =
    '<wuziqi-board opponent="computer" level="7"></wuziqi-board><p style="height: 300vh">';
  const tab = await openArticle(bench, body, { viewport: PHONE });
  const state = () =>
    tab.page.evaluate(async () => ({
      address: location.href,
      history: history.length,
      stored: localStorage.length + sessionStorage.length + document.cookie.length,
      databases: await indexedDB.databases(),
      caches: await caches.keys(),
      serviceWorkers: (await navigator.serviceWorker.getRegistrations()).length,
    }));
  const before = { ...(await state()), stored: 0, databases: [], caches: [], serviceWorkers: 0 };
  await tab.click("h8");
  await tab.moveCount(2);
  assert.deepEqual(await state(), before);

  const scrolled = () => tab.page.evaluate(() => scrollY);
  await tab.page.keyboard.press("ArrowDown");
  assert.equal(await scrolled(), 0);
  await tab.page.mouse.click(200, 800);
  await tab.page.keyboard.press("ArrowDown");
  await tab.until(scrolled, (y) => y > 0);
});

inChromium("a swipe over the board places nothing and scrolls the page", async (bench) => {
  const body = '<wuziqi-board size="5"></wuziqi-board><p style="height: 300vh">';
  const tab = await openArticle(bench, body, { viewport: PHONE });
  const [x, y] = await tab.point("c1");
  await tab.page.evaluate(() => {
    window.held = [];
    for (const type of ["touchstart", "touchmove", "pointerdown", "pointermove"]) {
      addEventListener(type, (event) => held.push(event.defaultPrevented));
    }
  });
  const touch = await tab.page.touchscreen.touchStart(x, y);
  for (let step = 1; step <= 8; step++) await touch.move(x, y - step * 25);
  await touch.end();
  assert.equal(await tab.moves(), "");
  assert.deepEqual(await tab.page.evaluate(() => [...new Set(held)]), [false]);
  // Firefox's synthetic touches never scroll, so there the style that permits it is checked.
  if (bench.browserName === "chromium")
    await tab.until(
      () => tab.page.evaluate(() => scrollY),
      (top) => top > 0,
    );
  assert.equal(
    await tab.query("[role=grid]", null, ([grid]) => getComputedStyle(grid).touchAction),
    "manipulation",
  );
});

inChromium("twenty boards share one module, and one worker once it is needed", async (bench) => {
  const tab = await openArticle(bench, AGAINST_COMPUTER.repeat(20));
  const all = (use) => tab.page.$$eval("wuziqi-board", use);
  const fetched = () => tab.server.requests.map((name) => name.replace(/-\w+/, "")).sort();
  await all((boards) => Promise.all(boards.map((board) => board.ready)));
  assert.deepEqual(
    fetched().filter((name) => name !== "embed.js"),
    ["article.html", "play.wasm", "wuziqi.js"],
  );
  await all((boards) => boards.map((board) => board.play("h8")));
  await tab.until(() => all((boards) => boards.every((board) => board.moves.includes(" "))));
  assert.deepEqual(
    fetched().filter((name) => /worker|wasm/.test(name)),
    ["engine.wasm", "play.wasm", "worker.js"],
  );
});

inChromium("adding and removing 200 boards leaks nothing", async (bench) => {
  const tab = await openArticle(bench, "<wuziqi-board></wuziqi-board>");
  await tab.ready();
  await tab.page.evaluate(async () => {
    window.removed = [];
    for (let batch = 0; batch < 4; batch++) {
      const box = document.body.appendChild(document.createElement("div"));
      box.style.width = "120px";
      box.innerHTML = ["play", "replay"]
        .map(
          (mode) =>
            `<wuziqi-board mode="${mode}" size="7" moves="d4" opponent="computer"></wuziqi-board>`,
        )
        .join("")
        .repeat(25);
      await Promise.all([...box.children].map((board) => board.ready));
      box.firstChild.play("a1");
      await new Promise(requestAnimationFrame);
      removed.push(...[...box.children].map((board) => new WeakRef(board)));
      box.remove();
    }
  });
  assert.equal(await tab.page.evaluate(() => removed.length), 200);
  const survivors = async () => {
    await tab.collectGarbage();
    return tab.page.evaluate(() => removed.filter((board) => board.deref()).length);
  };
  await tab.until(survivors, 0);
});
