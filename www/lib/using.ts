/** Uses an object of a WebAssembly module, and then frees it. */
export function using<Held extends { free(): void }, T>(held: Held, use: (held: Held) => T): T {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
