// What the page wants in the offline copy. It is kept in a cache, which both it and the service
// worker can read.

export const WEIGHTS_CACHE = "wuziqi-weights";
const WISHES_CACHE = "wuziqi-wishes";

export interface Wishes {
  lang: string;
  /** The address of the weights for the rule being played, if it has any. */
  weights?: string;
}

export async function readWishes(): Promise<Wishes | undefined> {
  return (await caches.match("wishes", { cacheName: WISHES_CACHE }))?.json();
}

export async function writeWishes(wishes: Wishes) {
  const cache = await caches.open(WISHES_CACHE);
  await cache.put("wishes", new Response(JSON.stringify(wishes)));
}
