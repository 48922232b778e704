// Networks and opening books are fetched when first needed, and then kept for offline use.

/** The service worker clears files of past releases out of this cache. */
const WEIGHTS_CACHE = "wuziqi-weights";

/** The cache is a convenience: where it cannot be used, the answer is `undefined`. */
async function inCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(WEIGHTS_CACHE));
  } catch {
    return undefined;
  }
}

export const weightsCache = {
  async read(url: string): Promise<Uint8Array | undefined> {
    const kept = await inCache(async (cache) => (await cache.match(url))?.arrayBuffer());
    return kept && new Uint8Array(kept);
  },
  keep: (url: string, bytes: Uint8Array) =>
    inCache((cache) => cache.put(url, new Response(bytes as BodyInit))),
  drop: (url: string) => inCache((cache) => cache.delete(url)),
};
