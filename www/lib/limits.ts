// The size of the largest record, for the ways in that must refuse it before they hold it.
import { codedError } from "./errors";

/** As `MAX_BYTES` in src/record. */
const MAX_MEGABYTES = 128;

export function checkSize(bytes: number) {
  if (bytes <= MAX_MEGABYTES * 2 ** 20) return;
  const error = codedError("too-large", `the record is larger than ${MAX_MEGABYTES} MB`);
  throw Object.assign(error, { limit: MAX_MEGABYTES });
}

/** A response's body. The download stops as soon as it is known to be too large. */
export async function readAtMost(response: Response): Promise<Uint8Array> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  try {
    checkSize(Number(response.headers.get("content-length")));
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      chunks.push(next.value);
      length += next.value.length;
      checkSize(length);
    }
  } catch (error) {
    reader?.cancel().catch(() => {});
    throw error;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
