import { codedError, messageOf } from "../../lib/errors";

/** Reads a file a piece at a time, since a large one is longer than a string may be. */
export async function piecesOf(file: Blob, separator: string): Promise<string[]> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  const pieces: string[] = [];
  let open: string[] = [];
  let tail = "";
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const parts = (tail + read.value).split(separator);
      const last = parts.pop() ?? "";
      for (const part of parts) {
        pieces.push(open.join("") + part);
        open = [];
      }
      // The end of a chunk may be the start of a separator.
      open.push(last.slice(0, -separator.length));
      tail = last.slice(-separator.length);
    }
  } catch (error) {
    throw codedError("unreadable-file", messageOf(error));
  }
  return [...pieces, open.join("") + tail].filter((piece) => piece.trim());
}
