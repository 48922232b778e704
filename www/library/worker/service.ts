// All that a page can ask of the library's worker.
import { explorerCalls } from "./explorer-calls";
import { fileCalls } from "./file";
import { keepingCalls } from "./keeping-calls";
import type { Library } from "./library";
import { listCalls } from "./list-calls";

export const serviceOf = (library: Library) => ({
  ...keepingCalls(library),
  ...listCalls(library),
  ...fileCalls(library),
  ...explorerCalls(library),
});

export type Service = ReturnType<typeof serviceOf>;
