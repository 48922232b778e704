// Where the worker's weights come from: the cache if they are there, and else the network.
import { download } from "../lib/download";
import { announce } from "../lib/worker-server";
import type { EngineEvent, Setup } from "./messages";
import type { WeightsSource } from "./weights";

/** The service worker clears files of past releases out of this cache. */
const WEIGHTS_CACHE = "wuziqi-weights";

/** A download that the page can follow. */
export function announcedDownload(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const tell = (bytes: number | null) => announce<EngineEvent>({ type: "download", bytes });
  return download(url, tell).finally(() => tell(null));
}

export function workerWeights({ weightUrls, keepWeights }: Setup): WeightsSource {
  const urlOf = (name: string) => weightUrls[name] ?? name;
  /** The cache is a convenience: where it cannot be used, the answer is `undefined`. */
  const inCache = async <T>(use: (cache: Cache) => Promise<T>) => {
    try {
      return keepWeights ? await use(await caches.open(WEIGHTS_CACHE)) : undefined;
    } catch {
      return undefined;
    }
  };
  return {
    throwsStall: true,
    async read(name) {
      const kept = await inCache(async (cache) => (await cache.match(urlOf(name)))?.arrayBuffer());
      return kept ? new Uint8Array(kept) : announcedDownload(urlOf(name));
    },
    loaded(name, bytes) {
      inCache((cache) => cache.put(urlOf(name), new Response(bytes as BodyInit)));
      announce<EngineEvent>({ type: "weights", loaded: true });
    },
    failed(name) {
      inCache((cache) => cache.delete(urlOf(name)));
      announce<EngineEvent>({ type: "weights", loaded: false });
    },
  };
}
