import assert from "node:assert/strict";
import { test } from "node:test";
import { readAtMost } from "../../www/lib/limits";

const MEGABYTE = new Uint8Array(2 ** 20);

/** A body of so many megabytes, which tells how many were sent and whether it was cancelled. */
function download(megabytes, headers) {
  const seen = { sent: 0, isCancelled: false };
  const source = {
    pull: (body) => (seen.sent++ < megabytes ? body.enqueue(MEGABYTE) : body.close()),
    cancel: () => Object.assign(seen, { isCancelled: true }),
  };
  return [new Response(new ReadableStream(source, { highWaterMark: 0 }), { headers }), seen];
}

test("a download within the limit arrives whole", async () => {
  assert.equal((await readAtMost(download(3)[0])).length, 3 * 2 ** 20);
});

test("a download stops at the limit, or at once if its length is stated", async () => {
  for (const [headers, sent] of [
    [{}, 129],
    [{ "content-length": 600 * 2 ** 20 }, 0],
  ]) {
    const [response, seen] = download(600, headers);
    await assert.rejects(readAtMost(response), { code: "too-large", limit: 128 });
    assert.deepEqual(seen, { sent, isCancelled: true });
  }
});
