import type { Host } from "../../ui/host";
import type { Excerpt } from "./excerpt";

/** Fills a part of the Share dialog, which is in the document. `left` tells when its tab is left. */
export type Tab = (root: HTMLElement, host: Host, excerpt: Excerpt, left: AbortSignal) => void;
