// Keeps one whole release for offline use, in every language.
//
// The page names every other file by its content's hash, so a page can only ever get the files of
// its own release. A new release takes over once all of it is stored. Earlier ones are kept until
// no tab can be using them. Requests for anything else go to the network.

import { WEIGHTS_CACHE } from "../../lib/weights-cache";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: {
  id: string;
  /** Each file's integrity hash, by its name. A page has none, since hosts may add to one. */
  files: Record<string, string>;
  /** The files that this release's index.html refers to. */
  pageNames: string[];
  weights: string[];
};

const { scope } = self.registration;
const PREFIX = `wuziqi:${scope}:`;
const CACHE = PREFIX + RELEASE.id;
const HASHED = /^[a-z-]+-\w{8,}\.(js|css|wasm)$/;

async function download(name: string): Promise<Response> {
  const cache = HASHED.test(name) ? "default" : "reload";
  const response = await fetch(name, { integrity: RELEASE.files[name], cache });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  // A copy, because a page cannot be answered with a response that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  const copy = new Response(await response.arrayBuffer(), { headers });
  if (name !== "index.html") return copy;
  const text = await copy.clone().text();
  if (RELEASE.pageNames.every((each) => text.includes(each))) return copy;
  throw new Error("index.html belongs to another release");
}

/** Stores what is missing: all of it, or nothing. */
async function fill() {
  const wanted = [...Object.keys(RELEASE.files), "index.html"];
  const stored = await Promise.all(wanted.map((name) => caches.match(name, { cacheName: CACHE })));
  const missing = wanted.filter((_, index) => !stored[index]);
  const files = await Promise.all(
    missing.map(async (name) => [name, await download(name)] as const),
  );
  const cache = await caches.open(CACHE);
  for (const file of files) await cache.put(...file);
}

/** Only when the one open page is of this release, since any other may be of an earlier one. */
async function dropEarlierReleases(script: string) {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.length > 1 || !RELEASE.pageNames.some((name) => script === scope + name)) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  // Caches are listed in the order of their making, and a later release may be installing.
  const earlier = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all([...earlier, "wuziqi-wishes"].map((name) => caches.delete(name)));
  const weights = await caches.open(WEIGHTS_CACHE);
  for (const { url } of await weights.keys()) {
    const current = RELEASE.weights.some((name) => url === `${scope}weights/${name}`);
    if (url.startsWith(`${scope}weights/`) && !current) await weights.delete(url);
  }
}

async function storedFirst(name: string, request: Request): Promise<Response> {
  const stored =
    (await caches.match(name, { cacheName: CACHE })) ??
    (HASHED.test(name) ? await caches.match(name) : undefined);
  return stored ?? fetch(request);
}

/** For files whose names stay the same, such as the embed's script, which other pages may share. */
function networkFirst(name: string, request: Request): Promise<Response> {
  return fetch(request).catch(() => storedFirst(name, request));
}

self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
// The page asks at each visit. With no network that fails, until the next.
self.addEventListener("message", (event) => {
  event.waitUntil(Promise.allSettled([fill(), dropEarlierReleases(event.data?.script)]));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const name = (origin + pathname).slice(scope.length) || "index.html";
  if (name === "index.html" || HASHED.test(name)) event.respondWith(storedFirst(name, request));
  else if (Object.hasOwn(RELEASE.files, name)) event.respondWith(networkFirst(name, request));
});
