// Networks and opening books are fetched when first needed, and then kept for offline use.

/** The service worker clears files of past releases out of this cache. */
export const WEIGHTS_CACHE = "wuziqi-weights";

/** The cache is a convenience: where it cannot be used, the answer is `undefined`. */
async function inCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(WEIGHTS_CACHE));
  } catch {
    return undefined;
  }
}

export async function isCached(url: string): Promise<boolean> {
  return Boolean(await inCache((cache) => cache.match(url)));
}

/** The kept file, or else a download, which is then kept. */
export async function throughCache(url: string, download: (url: string) => Promise<Uint8Array>) {
  const kept = await inCache(async (cache) => (await cache.match(url))?.arrayBuffer());
  if (kept) return new Uint8Array(kept);
  const bytes = await download(url);
  await inCache((cache) => cache.put(url, new Response(bytes as BodyInit)));
  return bytes;
}

/** Fetches a file ahead of its use. Rejects if it cannot be had or kept. */
export async function addToCache(url: string) {
  if (!(await isCached(url))) await (await caches.open(WEIGHTS_CACHE)).add(url);
}

/** For a file that has turned out to be damaged. */
export function dropFromCache(url: string): Promise<unknown> {
  return inCache((cache) => cache.delete(url));
}
