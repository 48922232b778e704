// Where the worker's weights come from: the cache if they are there, and else the network.
import { download } from "../lib/download";
import { weightsCache } from "../lib/weights-cache";
import { announce } from "../lib/worker-server";
import type { EngineEvent, Setup } from "./messages";
import type { WeightsSource } from "./weights";

/** A download that the page can follow. */
export function announcedDownload(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const tell = (bytes: number | null) => announce<EngineEvent>({ type: "download", bytes });
  return download(url, tell).finally(() => tell(null));
}

/** Files by their names, or else by their addresses. */
export function workerFiles({ weightUrls, keepWeights }: Setup): Required<WeightsSource> {
  const urlOf = (name: string) => weightUrls[name] ?? name;
  const cache = keepWeights ? weightsCache : undefined;
  return {
    throwsStall: false,
    read: async (name) => (await cache?.read(urlOf(name))) ?? announcedDownload(urlOf(name)),
    loaded: (name, bytes) => cache?.keep(urlOf(name), bytes),
    failed: (name) => cache?.drop(urlOf(name)),
  };
}

/** The page hears whether a network has come, since the computer is weaker without it. */
export function workerWeights(setup: Setup): WeightsSource {
  const files = workerFiles(setup);
  return {
    throwsStall: true,
    read: files.read,
    loaded(name, bytes) {
      files.loaded(name, bytes);
      announce<EngineEvent>({ type: "weights", loaded: true });
    },
    failed(name, error) {
      files.failed(name, error);
      announce<EngineEvent>({ type: "weights", loaded: false });
    },
  };
}
