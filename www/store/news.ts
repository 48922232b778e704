// Tells this tab and the others what has been written, and the user what has happened.

export interface News {
  things?: string[];
  /** The ids of games. An empty list says that a collection has changed. */
  games?: string[];
  /** By revision, the id that a game is stored under. After a conflict it is a second version's. */
  written?: Record<string, string>;
}

export type StoreNotice =
  /** Something could not be read and was set aside, or was stored by a later release. */
  | { kind: "damaged" | "newer" }
  /** A game was also changed in another tab, and both versions are kept. */
  | { kind: "bothKept" }
  /** An import or a restore that a closed tab had begun has been finished, or cannot be. */
  | { kind: "importFinished" | "importCut"; names: string[] };

const listeners = new Set<(news: News) => void>();
let otherTabs: BroadcastChannel | undefined;

export function joinOtherTabs() {
  otherTabs = new BroadcastChannel("wuziqi-store");
  otherTabs.onmessage = ({ data }) => tellThisTab(data);
}

function tellThisTab(news: News) {
  for (const listener of listeners) listener(news);
}

export function publish(news: News) {
  otherTabs?.postMessage(news);
  tellThisTab(news);
}

/** Returns the function that stops listening. */
export function onNews(listener: (news: News) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const untold: StoreNotice[] = [];
let showNotice = (notice: StoreNotice): unknown => untold.push(notice);

export function tellUser(notice: StoreNotice) {
  showNotice(notice);
}

/** Names the one function that shows notices. It is first given those that came before. */
export function onStoreNotice(show: (notice: StoreNotice) => void) {
  showNotice = show;
  for (const notice of untold.splice(0)) show(notice);
}
