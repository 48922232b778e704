// Slow and failing downloads of the engine's files, on mocked timers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { RETRY_MS, WeightsLoader } from "../../www/engine/weights";
import { download, STALL_MS } from "../../www/lib/download";
import { codedError } from "../../www/lib/errors";

/** Answers `fetch` with a body that the test feeds. */
function trickle(t) {
  let body;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(globalThis, "fetch", async (_, { signal }) => {
    const stream = new ReadableStream({
      start(controller) {
        body = controller;
        signal.onabort = () => controller.error(signal.reason);
      },
    });
    return new Response(stream);
  });
  return {
    async send(bytes, afterMs) {
      t.mock.timers.tick(afterMs);
      body.enqueue(new Uint8Array(bytes));
      await setImmediate();
    },
    end: () => body.close(),
  };
}

test("a slow download tells its progress, and may take as long as it keeps coming", async (t) => {
  const server = trickle(t);
  const progress = [];
  const file = download("weights", (bytes) => progress.push(bytes));
  for (const bytes of [10, 20, 30]) await server.send(bytes, STALL_MS - 1);
  server.end();
  assert.equal((await file).length, 60);
  assert.deepEqual(progress, [0, 10, 30, 60]);
});

test("a download that stops coming is stalled, and a refused one unreachable", async (t) => {
  const server = trickle(t);
  const file = download("weights");
  await server.send(10, 0);
  t.mock.timers.tick(STALL_MS);
  await assert.rejects(file, { code: "stalled" });
  fetch.mock.mockImplementation(async () => new Response("", { status: 503 }));
  await assert.rejects(download("weights"), { code: "unreachable", message: /503/ });
});

function loaderOf(read) {
  const log = [];
  const loader = new WeightsLoader(
    { loadWeights: (name) => log.push(`took ${name}`) },
    { throwsStall: true, read, failed: (name) => log.push(`without ${name}`) },
  );
  return { loader, log };
}

test("two jobs that want the same weights share one download", async (t) => {
  const read = t.mock.fn(async () => new Uint8Array());
  const { loader, log } = loaderOf(read);
  await Promise.all([loader.load("renju"), loader.load("renju")]);
  assert.deepEqual([read.mock.callCount(), log], [1, ["took renju"]]);
});

test("weights that stall twice are done without, and asked for again later", async (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const read = t.mock.fn(() => Promise.reject(codedError("stalled", "")));
  const { loader, log } = loaderOf(read);
  await assert.rejects(loader.load("renju"), { code: "stalled" });
  await loader.load("renju");
  assert.equal(loader.load("renju"), undefined);
  t.mock.timers.tick(RETRY_MS);
  read.mock.mockImplementation(async () => new Uint8Array());
  await loader.load("renju");
  assert.deepEqual(log, ["without renju", "took renju"]);
});
