// The computer player in the page: the worker, stopping it, and its failures.
import { readdirSync } from "node:fs";
import path from "node:path";
import { listen, sendFile } from "../../tools/lib/server.mjs";
import { openArticle } from "./harness/article.mjs";
import { assert, dist, inBrowsers, inChromium } from "./harness/index.mjs";

/** Runs in the page. Logs what goes to the worker, and lets a test hold back what comes from it,
 * or make each search last until it is stopped. */
function tapWorker() {
  const spy = { sent: [], held: [], holding: false, endless: false };
  window.spy = spy;
  window.Worker = class extends Worker {
    postMessage(message) {
      spy.sent.push(message.type);
      if (message.args?.[0]?.kind === "play") spy.options = message.args[0].options;
      if (spy.endless && message.type === "start") message.args[0].options.timeMs = 3_600_000;
      super.postMessage(message);
    }

    set onmessage(receive) {
      super.onmessage = (event) => {
        if (spy.holding && event.data.type === "result") spy.held.push(() => receive(event));
        else receive(event);
      };
    }
  };
}
const setSpy = (tab, values) => tab.page.evaluate((values) => Object.assign(spy, values), values);

inBrowsers("the page opens on a board, and the computer answers the first click", async (bench) => {
  const tab = await bench.openSite();
  await tab.status("Your move");
  await tab.click("h8");
  await tab.moveCount(2);
  await tab.status("Your move");
  await tab.sees(/^White played \w+\.$/, ".spoken");

  const played = await tab.moves();
  await tab.press("Undo");
  assert.equal(await tab.moves(), "");
  await tab.press("Redo");
  assert.equal(await tab.moves(), played);
});

inChromium("games against the computer end, whoever fills the board", async ({ openSite }) => {
  const tab = await openSite();
  const playOut = async () => {
    while ((await tab.status(/Your move|win|Draw/)) === "Your move") {
      const free = await tab.query('[aria-label*="empty"]', null, ([cell]) => cell.ariaLabel);
      await tab.click(free.split(",")[0]);
    }
    return tab.text("#status");
  };
  await tab.newGame({ preset: "tictactoe", level: 7, you: "second" });
  await tab.moveCount(1);
  assert.match(await playOut(), /The computer wins|Draw/);
  // At level 0 a warning would hold a losing move back.
  await tab.settings({ warnings: "off" });
  await tab.newGame({ level: 0, you: "first" });
  assert.match(await playOut(), /You win|The computer wins|Draw/);
  await tab.newGame({ preset: "gomoku", level: 5 });
  assert.equal(await playOut(), "The computer wins");
  assert.equal(await tab.text(".player b"), "0\n1");
});

inChromium("Move now, Undo, New game and leaving all stop the thinking", async ({ openSite }) => {
  const tab = await openSite({ before: tapWorker });
  const lastSent = () => tab.page.evaluate(() => spy.sent.at(-1));
  await tab.newGame({ level: 7 });
  await tab.click("h8");
  await tab.moveCount(2);
  await setSpy(tab, { endless: true });
  await tab.click("l11");
  await tab.status(/thinking/);
  await tab.click("a1");
  await tab.status(/not your turn/);
  await tab.press("Undo");
  await tab.until(lastSent, "cancel");
  await tab.moveCount(2);

  await tab.click("l11");
  const detours = [
    { leave: () => tab.press("New game"), comeBack: () => tab.page.keyboard.press("Escape") },
    { leave: () => tab.menu("My games"), comeBack: () => tab.menu("Play") },
  ];
  for (const { leave, comeBack } of detours) {
    await tab.until(lastSent, "start");
    await leave();
    await tab.until(lastSent, "cancel");
    await tab.page.waitForSelector("dialog[open] form, nav [aria-current]");
    await comeBack();
  }
  // This answer can come only if the three endless searches before it really ended.
  await tab.press("Move now");
  await tab.moveCount(4);
});

inChromium("a reply that arrives after Undo never lands", async ({ openSite }) => {
  const tab = await openSite({ before: tapWorker });
  await setSpy(tab, { holding: true });
  await tab.click("c3");
  await tab.until(() => tab.page.evaluate(() => spy.held.length), 1);
  await tab.press("Undo");
  await tab.click("m13");
  await tab.until(() => tab.page.evaluate(() => spy.held.length), 2);
  await tab.page.evaluate(async () => {
    spy.held[0]();
    // Longer than the pause that the page puts before any answer.
    await new Promise((resolve) => setTimeout(resolve, 400));
  });
  assert.equal(await tab.moves(), "m13");
  await tab.page.evaluate(() => spy.held[1]());
  await tab.moveCount(2);
});

for (const [part, blocked] of Object.entries({ script: /^worker-/, module: /^engine-/ })) {
  inChromium(`without the worker's ${part}, the game is kept`, async ({ serve, openSite }) => {
    const server = await serve({ blocked });
    const tab = await openSite({ server });
    await tab.click("h8");
    await tab.status(/^The computer player could not .* Your game is kept\.$/);
    assert.equal(await tab.moves(), "h8");
    server.blocked = undefined;
    await tab.press("Try again");
    await tab.moveCount(2);
  });
}

inChromium("a stalled download shows its progress, and then offers another try", async (bench) => {
  let stalls = true;
  const server = await listen((request, response) => {
    if (stalls && request.url.startsWith("/engine-")) response.write(Buffer.alloc(42_000));
    else sendFile(dist, request.url, response);
  });
  bench.cleanUps.push(server.close);
  const tab = await bench.openSite({ server });
  await tab.click("h8");
  await tab.status("Downloading the computer player… 42 KB");
  await tab.status(/^The download of the computer player has stalled/);
  stalls = false;
  await tab.press("Try again");
  await tab.moveCount(2);
});

inChromium("it plays in a sandboxed frame, which has no origin", async ({ serve, open }) => {
  const files = {
    "outer.html": '<iframe sandbox="allow-scripts" src="frame.html" width="400" height="460">',
    "frame.html": `<!doctype html><script type="module" src="wuziqi.js"></script>
      <wuziqi-board opponent="computer" level="6" moves="h8 i9"></wuziqi-board>`,
  };
  const server = await serve({ files, headers: { "Access-Control-Allow-Origin": "*" } });
  const tab = await open(`${server.url}outer.html`);
  const frame = await (await tab.page.waitForSelector("iframe")).contentFrame();
  assert.equal(await frame.evaluate(() => origin), "null");
  await frame.waitForFunction(() =>
    document.querySelector("wuziqi-board")?.ready?.then(() => true),
  );
  await (await frame.$("wuziqi-board >>> [aria-label^='h9,']")).click();
  await tab.until(() => frame.$eval("wuziqi-board", (board) => board.moves), /^h8 i9 h9 \w+$/);
  assert.ok(server.requests.includes("weights/freestyle-1.bin"));
});

inChromium("both kinds of Caro are played with the one network", async (bench) => {
  for (const rule of ["caro", "caro-overline"]) {
    const board = `<wuziqi-board rule="${rule}" opponent="computer" level="6"></wuziqi-board>`;
    const tab = await openArticle(bench, board);
    await tab.ready();
    await tab.click("h8");
    await tab.until(() => tab.page.$eval("wuziqi-board", (board) => board.moves), /^h8 \w+$/);
    const weights = tab.assets.requests.filter((name) => name.startsWith("weights/"));
    assert.deepEqual(weights, ["weights/caro-1.bin"]);
  }
});

inChromium("under a clock the computer is told its budget", async ({ openSite }) => {
  const tab = await openSite({ before: tapWorker });
  await tab.newGame({ level: 7, you: "second", clock: "per-move", seconds: 10 });
  await tab.moveCount(1);
  const { budgetMs } = await tab.page.evaluate(() => spy.options);
  assert.ok(budgetMs > 0 && budgetMs < 10_000, `${budgetMs}`);
});

inChromium("a reload during the computer's turn gets its answer", async ({ openSite }) => {
  const tab = await openSite({ before: tapWorker });
  await setSpy(tab, { holding: true });
  await tab.click("h8");
  await tab.reload();
  await tab.moveCount(2);
});

inChromium("the computer plays both seats of Swap2", async ({ openSite }) => {
  const tab = await openSite();
  await tab.newGame({ swap2: true, you: "second" });
  await tab.status(/^You \(White\): Take a colour, or add two/);
  await tab.moveCount(3);
  await tab.press("Take Black");
  await tab.status("Your move, Black");
  await tab.moveCount(4);
  await tab.press("Undo");
  await tab.press("Add two");
  await tab.status(/Put a stone/);
  const taken = (await tab.moves()).split(" ");
  const free = ["a1", "o15", "a15", "o1", "h1"].filter((point) => !taken.includes(point));
  await tab.click(free.slice(0, 2).join(" "));
  await tab.status(/^Your move, (Black|White)$/);

  await tab.newGame({ you: "first" });
  await tab.click("h8 a1 h9");
  await tab.status("Your move, White");
});

inChromium("weights come only when needed, and damaged ones are reported", async (bench) => {
  const names = readdirSync(path.join(dist, "weights")).map((name) => `weights/${name}`);
  const server = await bench.serve({
    files: Object.fromEntries(names.map((name) => [name, "junk"])),
  });
  const fetched = () => server.requests.filter((name) => name.startsWith("weights/"));
  const tab = await bench.openSite({ server });
  await tab.click("h8");
  await tab.moveCount(2);
  assert.deepEqual(fetched(), []);

  await tab.newGame({ level: 7 });
  await tab.click("h8");
  await tab.sees("so it is using a simpler one", ".notice");
  await tab.moveCount(2);
  assert.equal(fetched().length, 1);
});
