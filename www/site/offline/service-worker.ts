// Keeps one whole release for offline use.
//
// The page names every other file by its content's hash, so a page can only ever get the files of
// its own release. A new release takes over once all of it is stored; the one before is kept for
// tabs that are still open. Requests for anything else, embeds' included, go to the network.

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: {
  id: string;
  /** Each file's integrity hash, by its name. */
  files: Record<string, string>;
  /** The files that this release's index.html refers to. */
  pageNames: string[];
  weights: string[];
};

const { scope } = self.registration;
const PREFIX = `wuziqi:${scope}:`;
const CACHE = PREFIX + RELEASE.id;
const HASHED = /^(site|slim|full|engine|worker|library-worker)-\w+\.(js|css|wasm)$/;

async function download(name: string, options: RequestInit): Promise<Response> {
  const response = await fetch(name, options);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  // A copy, because a page cannot be answered with a response that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.arrayBuffer(), { headers });
}

async function install() {
  // Hosts may add to a page, so it is known by what it refers to and not by its hash.
  const page = await download("index.html", { cache: "reload" });
  const text = await page.clone().text();
  if (!RELEASE.pageNames.every((name) => text.includes(name))) {
    throw new Error("index.html belongs to another release");
  }
  const files = await Promise.all(
    Object.entries(RELEASE.files).map(async ([name, integrity]) => {
      const cache = HASHED.test(name) ? "default" : "reload";
      return [name, await download(name, { integrity, cache })] as const;
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all([...files, ["index.html", page] as const].map((file) => cache.put(...file)));
  await self.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  // The engine's worker puts weights here when it first needs them.
  const weights = await caches.open("wuziqi-weights");
  for (const { url } of await weights.keys()) {
    const current = RELEASE.weights.some((name) => url === `${scope}weights/${name}`);
    if (url.startsWith(`${scope}weights/`) && !current) await weights.delete(url);
  }
  await self.clients.claim();
}

async function answer(name: string, request: Request): Promise<Response> {
  const stored =
    (await caches.match(name, { cacheName: CACHE })) ??
    (HASHED.test(name) ? await caches.match(name) : undefined);
  return stored ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const name = (origin + pathname).slice(scope.length) || "index.html";
  if (name === "index.html" || Object.hasOwn(RELEASE.files, name) || HASHED.test(name)) {
    event.respondWith(answer(name, event.request));
  }
});

export {};
