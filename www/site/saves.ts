// Games in progress. Each has a key of its own, so starting or opening one never replaces another.
import { keysUnder, readText, store, writeText } from "../lib/store";
import { TOP_LEVEL } from "../play/computer";
import type { Opponent } from "../play/match";
import { Game } from "../wasm/slim";

const UNFINISHED_KEPT = 12;
const TAB_KEY = "wuziqi:tab";

/** The results of the earlier games of a series, by seat. */
export interface Score {
  first: number;
  second: number;
  draws: number;
}
export const NO_SCORE: Score = { first: 0, second: 0, draws: 0 };

export interface Saved {
  game: string;
  opponent: Opponent;
  score: Score;
  updated: number;
}

export interface Listed extends Saved {
  id: string;
}

function isCount(value: unknown, most = Infinity): boolean {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
}

function isOpponent(opponent: Opponent): boolean {
  if (opponent.kind === "human") return true;
  if (opponent.you !== "first" && opponent.you !== "second") return false;
  if (opponent.kind === "computer") return isCount(opponent.level, TOP_LEVEL);
  return opponent.kind === "link" && isCount(opponent.shared);
}

function checked(data: object): Saved {
  const { game, opponent, score, updated } = data as Saved;
  Game.load(game).free();
  const counts = [score.first, score.second, score.draws, updated];
  if (!isOpponent(opponent) || !counts.every((count) => isCount(count))) throw new Error("damaged");
  return { game, opponent, score, updated };
}

const slot = (id: string) => store(`game:${id}`, 1, checked);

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
  writeText(`game:${id}`, null);
}

/** The latest first. */
export function listSaved(): Listed[] {
  return keysUnder("game:")
    .flatMap((key) => readSaved(key.slice("game:".length)) ?? [])
    .sort((a, b) => b.updated - a.updated);
}

/** Looks at a saved game without keeping it in memory. */
export function inspect<T>({ game: text }: Saved, look: (game: Game) => T): T {
  const game = Game.load(text);
  try {
    return look(game);
  } finally {
    game.free();
  }
}

export function isUnfinished(game: Game): boolean {
  return !game.status().result && (game.details().steps > 0 || game.cells().some(Boolean));
}

/** Drops what is finished or never began, and the oldest of the rest. Games by link stay. */
export function prune(exceptId: string) {
  const local = listSaved().filter(
    ({ id, opponent }) => id !== exceptId && opponent.kind !== "link",
  );
  const kept = local.filter((saved) => inspect(saved, isUnfinished)).slice(0, UNFINISHED_KEPT);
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
    this.seen = seen ?? readText(`game:${id}`);
  }

  get changedElsewhere(): boolean {
    return readText(`game:${this.id}`) !== this.seen;
  }

  write(saved: Saved): boolean {
    if (saved.opponent.kind !== "link" && this.changedElsewhere) this.id = randomId();
    const written = writeSaved({ ...saved, id: this.id });
    this.seen = readText(`game:${this.id}`);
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
  const all = listSaved();
  let [saved] = all;
  if (!saved) return undefined;
  try {
    const { id, seen } = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "");
    const own = checked(JSON.parse(seen));
    if (own.opponent.kind !== "link") return { saved: own, place: new TabSave(id, seen) };
    saved = all.find((other) => other.id === id) ?? saved;
  } catch {
    // This tab is new.
  }
  return { saved, place: new TabSave(saved.id) };
}
