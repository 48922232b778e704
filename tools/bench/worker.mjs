import { exchange, percentile } from "./rig.mjs";

/** @typedef {import("./rig.mjs").Figure} Figure */

/** Runs in the page, and leaves the worker where the measurement can reach it. */
function exposeWorker() {
  globalThis.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} args */
    constructor(...args) {
      super(...args);
      Object.assign(globalThis, { worker: this });
    }
  };
}

/** From Undo during a top-level search until the worker is free. Jobs run in order, so that is when
 * it refuses a meaningless one that was queued behind the search.
 * @param {import("./rig.mjs").Rig} rig
 * @returns {Promise<Figure[]>} */
export async function stopping(rig) {
  const boards = '<wuziqi-board opponent="computer" level="7" moves="g7 g9 j10 e8"></wuziqi-board>';
  const page = await rig.open({ boards, before: exposeWorker });
  await page.$eval("wuziqi-board", (board) => board.play("k5"));
  await page.waitForFunction(() => document.querySelector("wuziqi-board")?.moves.split(" ")[5]);
  const times = await page.$eval("wuziqi-board", async (board) => {
    const worker = /** @type {Worker} */ (Reflect.get(globalThis, "worker"));
    const found = [];
    board.undo();
    for (let trial = 0; trial < 20; trial++) {
      board.play(`${"bcdefghijk"[trial % 10]}${trial < 10 ? 4 : 12}`);
      worker.postMessage({ type: "start", id: -1, method: "run", args: [{ save: "" }] });
      let free = 0;
      const freed = new Promise((resolve) => {
        worker.addEventListener("message", ({ data }) => {
          if (data.id !== -1) return;
          free = performance.now();
          resolve(free);
        });
      });
      await new Promise((resolve) => setTimeout(resolve, 100 + trial * 7));
      const [start, searching] = [performance.now(), !free];
      board.undo();
      await freed;
      if (searching) found.push(free - start);
    }
    return found;
  });
  if (times.length < 10) throw new Error("Too few searches lasted long enough to be stopped.");
  const name = `From Undo until the search has stopped, worst of ${times.length}`;
  return [{ name, value: percentile(times, 1), unit: "ms", limit: 100 }];
}

/** The worker's WebAssembly memory and JavaScript heap, in MB.
 * @param {import("./rig.mjs").Page} page */
export async function workerMemory(page) {
  const client = page.workers()[0]?.client;
  if (!client) throw new Error("The page has no worker.");
  const { result } = await client.send("Runtime.evaluate", {
    expression: "WebAssembly.Memory.prototype",
  });
  const { objects } = await client.send("Runtime.queryObjects", {
    prototypeObjectId: `${result.objectId}`,
  });
  const wasm = await client.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration:
      "function () { return this.reduce((sum, m) => sum + m.buffer.byteLength, 0); }",
  });
  const heap = await client.send("Runtime.getHeapUsage");
  return { wasm: wasm.result.value / 1e6, total: (wasm.result.value + heap.usedSize) / 1e6 };
}

/** Runs in the page: a game on every board, against moves scattered round the centre.
 * @param {import("../../www/static/wuziqi").WuziqiBoardElement[]} boards */
function playRound(boards) {
  const near = (/** @type {number} */ reach) => 8 + Math.round((Math.random() - 0.5) * reach);
  const games = boards.map(async (board) => {
    board.reset();
    for (let reach = 6; ; reach = Math.min(reach + 0.1, 15)) {
      const result = board.play(`${near(reach)} ${near(reach)}`);
      if (result === "game-over") return;
      if (result === "not-your-turn") await new Promise((resolve) => setTimeout(resolve, 100));
    }
  });
  return Promise.all(games);
}

/** Twenty games to warm up, then a hundred, at all levels and under two rules.
 * @param {import("./rig.mjs").Rig} rig
 * @returns {Promise<Figure[]>} */
export async function memory(rig) {
  const boards = Array.from({ length: 20 }, (_, index) => {
    const rule = index % 3 ? "freestyle" : "renju";
    return `<wuziqi-board opponent="computer" level="${index % 8}" rule="${rule}"></wuziqi-board>`;
  });
  const page = await rig.open({ boards: boards.join("") });
  await exchange(page);
  await page.$$eval("wuziqi-board", playRound);
  const before = await workerMemory(page);
  for (let round = 0; round < 5; round++) await page.$$eval("wuziqi-board", playRound);
  const after = await workerMemory(page);
  return [
    { name: "The worker's memory after 120 games", value: after.total, unit: "MB", limit: 64 },
    {
      name: "Growth of its WebAssembly memory over the last 100",
      value: after.wasm - before.wasm,
      unit: "MB",
      limit: 0,
    },
  ];
}
