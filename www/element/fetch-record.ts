import { codedError } from "../lib/errors";
import { readAtMost } from "../lib/limits";

const DOWNLOAD_LIMIT_MS = 60_000;

/** The downloads under way. Many diagrams of one file ask for it once. */
const downloads = new Map<string, Promise<Uint8Array>>();

async function download(url: URL): Promise<Uint8Array> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
  if (!response.ok) throw codedError("bad-src", `HTTP ${response.status}`);
  return readAtMost(response);
}

export function fetchRecord(url: URL): Promise<Uint8Array> {
  const { href } = url;
  const bytes = downloads.get(href) ?? download(url).finally(() => downloads.delete(href));
  downloads.set(href, bytes);
  return bytes;
}
