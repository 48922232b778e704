// Where the worker's weights come from: the cache if they are there, and else the network.
import { download } from "../lib/download";
import { dropFromCache, throughCache } from "../lib/weights-cache";
import { announce } from "../lib/worker-server";
import type { EngineEvent, Setup } from "./messages";
import type { WeightsSource } from "./weights";

/** A download that the page can follow. */
export function announcedDownload(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const tell = (bytes: number | null) => announce<EngineEvent>({ type: "download", bytes });
  return download(url, tell).finally(() => tell(null));
}

/** Files by their names, or else by their addresses. */
function workerFiles({ weightUrls, keepWeights }: Setup): WeightsSource {
  const urlOf = (name: string) => weightUrls[name] ?? name;
  return {
    read: (name) =>
      keepWeights ? throughCache(urlOf(name), announcedDownload) : announcedDownload(urlOf(name)),
    failed: (name) => keepWeights && dropFromCache(urlOf(name)),
  };
}

/** The page hears whether a network has come, since the computer is weaker without it. */
export function workerWeights(setup: Setup): WeightsSource {
  const files = workerFiles(setup);
  return {
    throwsStall: true,
    read: files.read,
    loaded: () => announce<EngineEvent>({ type: "weights", loaded: true }),
    failed(name, error) {
      files.failed(name, error);
      announce<EngineEvent>({ type: "weights", loaded: false });
    },
  };
}

/** Without the opening books the engine searches, as it does wherever they end. */
export function workerBooks(setup: Setup): WeightsSource {
  const files = workerFiles(setup);
  return {
    read: files.read,
    failed(url, error) {
      files.failed(url, error);
      console.warn(error);
    },
  };
}
