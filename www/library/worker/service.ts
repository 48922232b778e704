// All that a page can ask of the library's worker.
import { currentCall } from "../../lib/worker-server";
import { explorerCalls } from "./explorer-calls";
import { fileCalls } from "./file";
import { keepingCalls, writingCalls } from "./keeping-calls";
import type { Library } from "./library";
import { listCalls } from "./list-calls";

/** These calls wait for storage, which may be slow or never answer. Study's calls go by them. */
function aside<Calls extends Record<string, (...args: never[]) => unknown>>(calls: Calls): Calls {
  const entries = Object.entries(calls).map(([name, call]) => [
    name,
    (...args: never[]) => {
      currentCall().release();
      return call(...args);
    },
  ]);
  return Object.fromEntries(entries);
}

export const serviceOf = (library: Library) => ({
  ...keepingCalls(library),
  ...aside(writingCalls(library)),
  ...aside(listCalls(library)),
  ...fileCalls(library),
  ...explorerCalls(library),
});

export type Service = ReturnType<typeof serviceOf>;
