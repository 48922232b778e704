/** A short name for a text, by FNV-1a. Stored progress depends on it, so it never changes. */
export function shortHash(text: string): string {
  let value = 0x811c9dc5;
  for (const letter of text) value = Math.imul(value ^ letter.charCodeAt(0), 0x01000193);
  return (value >>> 0).toString(36);
}
