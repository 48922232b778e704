import { codedError, messageOf } from "./errors";

/** A download fails when nothing has arrived for this long, however long it has run. */
export const STALL_MS = 15_000;

/** Fetches a file, telling how many bytes it has. Throws `stalled` or `unreachable`. */
export async function download(
  url: string,
  progress: (bytes: number) => void = () => {},
): Promise<Uint8Array<ArrayBuffer>> {
  const watchdog = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let received = 0;
  const noteProgress = () => {
    clearTimeout(timer);
    timer = setTimeout(() => watchdog.abort(), STALL_MS);
    progress(received);
  };
  try {
    noteProgress();
    const response = await fetch(url, { signal: watchdog.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      received += read.value.length;
      noteProgress();
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    if (watchdog.signal.aborted) throw codedError("stalled", `${url} has stopped arriving.`);
    throw codedError("unreachable", `${url}: ${messageOf(error)}`);
  } finally {
    clearTimeout(timer);
  }
}
