// The site's link to the library's worker, and what it tells her.
import { fullUrl, libraryWorkerUrl } from "wuziqi:assets";
import type { Lang } from "../lib/i18n";
import { WorkerClient } from "../lib/worker-client";
import { keepingText as t } from "../locales/text";
import { desk } from "./desk";
import { type Ask, Link } from "./link";
import { showNotKept } from "./not-kept";
import { askToPersist } from "./persist";
import type { Played } from "./played";
import type { Service } from "./worker/service";
import type { LibraryEvent } from "./worker/types";

export type { Ask };

/** An edit that has waited this long for storage is said not to be kept. */
const PATIENCE_MS = 5000;
const RETRY_MS = 4000;
/** Finished games are something to lose from this many on. Notes and files are at once. */
const GAMES_WORTH_KEEPING = 3;

export interface LibraryHost {
  readonly lang: Lang;
  notify(text: string): unknown;
}

let host: LibraryHost;
let lateTimer: ReturnType<typeof setTimeout> | undefined;
let isRetrying = false;
let isLate = false;
let hasCaughtUp = false;
const listeners = new Set<() => void>();
const otherTabs = new BroadcastChannel("wuziqi-library");

const worker: WorkerClient<Service, LibraryEvent> = new WorkerClient({
  url: libraryWorkerUrl,
  setup: () => fullUrl().href,
  onEvent(event) {
    if (event.kind === "kept") stopWaiting();
    link.receive(event);
  },
  onFailure: (failure) => link.lose(failure),
});

const link = new Link(worker.ask.bind(worker), desk, {
  stateChanged: showState,
  forked: () => host.notify(t(host.lang, "bothKept")),
  libraryChanged() {
    otherTabs.postMessage("changed");
    tellListeners();
    askToPersist(async () => {
      const { counts, collections } = await worker.ask("places");
      const isMany = (counts.all ?? 0) >= GAMES_WORTH_KEEPING;
      return isMany || link.games.size > 0 || collections.length > 0 || Boolean(counts.libraries);
    });
  },
});

function tellListeners() {
  for (const listener of listeners) listener();
}
otherTabs.onmessage = tellListeners;

function stopWaiting() {
  clearTimeout(lateTimer);
  lateTimer = undefined;
  isLate = false;
}

function holdBack(event: BeforeUnloadEvent) {
  event.preventDefault();
}

function showState() {
  if (link.isBehind || link.isAtRisk) {
    lateTimer ??= setTimeout(() => {
      isLate = true;
      showState();
    }, PATIENCE_MS);
  } else {
    stopWaiting();
  }
  const isTrouble = link.isFailing || isLate;
  showNotKept(host.lang, "shelf", isTrouble ? () => link.rescue() : undefined);
  if (link.isAtRisk) addEventListener("beforeunload", holdBack);
  else removeEventListener("beforeunload", holdBack);
  if (!isTrouble || isRetrying) return;
  isRetrying = true;
  setTimeout(retry, RETRY_MS);
}

async function retry() {
  await link.retry().catch(console.warn);
  isRetrying = false;
  showState();
}

export function linkOf(site: LibraryHost): Link {
  host = site;
  if (!hasCaughtUp) worker.ask("catchUp").catch(console.warn);
  hasCaughtUp = true;
  return link;
}

/** Gives the function that calls the worker's service. */
export function connect(site: LibraryHost): Ask {
  return linkOf(site).ask;
}

/** A call that tells its progress and can be cancelled. */
export function startCall<Name extends keyof Service>(
  site: LibraryHost,
  ...call: Parameters<typeof worker.start<Name>>
) {
  linkOf(site);
  return worker.start<Name>(...call);
}

/** Tells of each change to My games, in any tab. Returns the function that stops that. */
export function onLibraryChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function fileAll(site: LibraryHost): Promise<void> {
  return linkOf(site).fileAll();
}

/** Puts a game that was taken off the desk into the bin. */
export async function discard(site: LibraryHost, played: Played) {
  await linkOf(site).file([played]);
  // She may have put it back meanwhile.
  if (!desk.read(played.id)) await link.ask("bin", [played.id]);
}

export function bringBack(site: LibraryHost, ids: string[]): Promise<void> {
  return linkOf(site).bringBack(ids);
}
