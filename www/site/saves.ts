// Games in progress. Each has a key of its own, so starting or opening one never replaces another.
import { keysUnder, readText, store, writeText } from "../lib/store";
import { sessionOfVersion1 } from "../library/version-1";
import { Session } from "../wasm/slim";

const UNFINISHED_KEPT = 12;
const TAB_KEY = "wuziqi:tab-2";

export interface Saved {
  save: string;
  updated: number;
}

export interface Listed extends Saved {
  id: string;
}

export function sessionOf({ save }: Saved): Session {
  const session = Session.load(save);
  if (!session) throw new Error("The save holds no match.");
  return session;
}

function checked(data: object): Saved {
  const { save, updated } = data as Saved;
  sessionOf({ save, updated }).free();
  return { save, updated: Number(updated) };
}

const slot = (id: string) => store(`match:${id}`, 2, checked);

/** Copies what the first release has stored since the last look, and leaves it in place. */
function takeInVersion1() {
  const seen = store("taken-in", 1, (data) => data);
  const taken = seen.read() ?? {};
  for (const key of keysUnder("game:")) {
    const id = key.slice("game:".length);
    const convert = (data: Record<string, unknown>) => ({
      save: sessionOfVersion1(id, data).save(),
      updated: Number(data.updated),
    });
    const saved = store(key, 1, convert).read();
    if (!saved || taken[id] === saved.updated || !slot(id).write(saved)) continue;
    taken[id] = saved.updated;
    seen.write(taken);
  }
}

export function randomId(): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high.toString(36) + low.toString(36)).slice(0, 9);
}

export function readSaved(id: string): Listed | undefined {
  const saved = slot(id).read();
  return saved && { ...saved, id };
}

export function writeSaved({ id, ...saved }: Listed): boolean {
  return slot(id).write(saved);
}

export function removeSaved(id: string) {
  writeText(`match:${id}`, null);
}

/** The latest first. */
export function listSaved(): Listed[] {
  return keysUnder("match:")
    .flatMap((key) => readSaved(key.slice("match:".length)) ?? [])
    .sort((a, b) => b.updated - a.updated);
}

function isWithFriend(saved: Saved): boolean {
  return sessionOf(saved).view().sharedId !== null;
}

/** Drops what is finished or never began, and the oldest of the rest. Games by link stay. */
export function prune(exceptId: string) {
  const local = listSaved().filter((saved) => saved.id !== exceptId && !isWithFriend(saved));
  const kept = local
    .filter((saved) => sessionOf(saved).view().unfinished)
    .slice(0, UNFINISHED_KEPT);
  for (const saved of local) if (!kept.includes(saved)) removeSaved(saved.id);
}

/**
 * The place where this tab saves its game. If another tab has written there meanwhile, this one
 * moves to a new place, and both games live on. A game by link has one place for all tabs.
 */
export class TabSave {
  /** What the place held when this tab last looked. */
  private seen: string | null;

  constructor(
    public id: string,
    seen?: string,
  ) {
    this.seen = seen ?? readText(`match:${id}`);
  }

  get changedElsewhere(): boolean {
    return readText(`match:${this.id}`) !== this.seen;
  }

  write(saved: Saved): boolean {
    if (!isWithFriend(saved) && this.changedElsewhere) this.id = randomId();
    const written = writeSaved({ ...saved, id: this.id });
    this.seen = readText(`match:${this.id}`);
    this.claim();
    return written;
  }

  /** Makes this the game that a reload of this tab brings back. */
  claim() {
    try {
      sessionStorage.setItem(TAB_KEY, JSON.stringify({ id: this.id, seen: this.seen }));
    } catch {
      // A reload then brings back the latest game of any tab.
    }
  }
}

/** The game that this tab had before a reload, or else the latest of all. */
export function gameToResume(): { saved: Saved; place: TabSave } | undefined {
  takeInVersion1();
  const all = listSaved();
  let [saved] = all;
  if (!saved) return undefined;
  try {
    const { id, seen } = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "");
    const own = checked(JSON.parse(seen));
    if (!isWithFriend(own)) return { saved: own, place: new TabSave(id, seen) };
    saved = all.find((other) => other.id === id) ?? saved;
  } catch {
    // This tab is new.
  }
  return { saved, place: new TabSave(saved.id) };
}
