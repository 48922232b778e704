import type { Engine } from "../../pkg/engine/wuziqi";
import type { Setup } from "./messages";

/** The service worker clears files of past releases out of this cache. */
const WEIGHTS_CACHE = "wuziqi-weights";
const RETRY_MS = 60_000;
const DOWNLOAD_LIMIT_MS = 30_000;

const loading = new Map<string, Promise<boolean>>();
const failedAt = new Map<string, number>();

async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(WEIGHTS_CACHE);
  } catch {
    return undefined;
  }
}

/** Gives the engine a weights file, from the cache if it is there. Returns whether that worked. */
export function loadWeights(engine: Engine, name: string, setup: Setup): Promise<boolean> {
  // A job that was cancelled may have begun this download already.
  const load =
    loading.get(name) ?? tryToLoad(engine, name, setup).finally(() => loading.delete(name));
  loading.set(name, load);
  return load;
}

async function tryToLoad(engine: Engine, name: string, setup: Setup): Promise<boolean> {
  const url = setup.weightUrls[name];
  if (!url || Date.now() - (failedAt.get(name) ?? 0) < RETRY_MS) return false;
  const cache = setup.keepWeights ? await openCache() : undefined;
  try {
    const kept = await cache?.match(url);
    const response = kept ?? (await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) }));
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    engine.loadWeights(name, bytes);
    if (!kept) await cache?.put(url, new Response(bytes)).catch(() => {});
    return true;
  } catch {
    failedAt.set(name, Date.now());
    await cache?.delete(url).catch(() => {});
    return false;
  }
}
