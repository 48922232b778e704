// Versioned values in localStorage. Nothing here throws, and nothing unreadable is overwritten.
import { codeOf } from "./errors";

export type Trouble = "damaged" | "newer";

const PREFIX = "wuziqi:";
const SET_ASIDE = "set-aside:";
let report: (trouble: Trouble) => void = () => {};

/** Names the one listener that tells the user about storage trouble. */
export function onStorageTrouble(listener: (trouble: Trouble) => void) {
  report = listener;
}

export function readText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Writes a text, or with null removes it. Returns whether that worked. */
export function writeText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function keysUnder(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Moves a damaged value to a key of its own. Returns whether its old key is free. */
export function setAside(key: string, text: string): boolean {
  report("damaged");
  return writeText(`${SET_ASIDE}${Date.now()}:${key}`, text) && writeText(key, null);
}

/** Where values of this key have been set aside, the latest first. */
function copiesOf(key: string): string[] {
  const original = (copy: string) => copy.slice(copy.indexOf(":", SET_ASIDE.length) + 1);
  const copies = keysUnder(SET_ASIDE).filter((copy) => original(copy) === key);
  return copies.sort().reverse();
}

export interface Store<T> {
  read(): T | undefined;
  /** Returns whether that worked. */
  write(value: T): boolean;
  /**
   * Changes what is stored now, which another tab may have written. If the write fails, the edit
   * is held: `read` shows it on top of whatever is stored by then, and tries again.
   */
  update(edit: (value: T | undefined) => T): boolean;
  /** False while an edit is held. */
  readonly saving: boolean;
}

/** Keys whose newer data the user has been told of. */
const toldNewer = new Set<string>();

/** `check` gets the parsed data and its version, and returns the value or throws. */
export function store<T extends object>(
  key: string,
  version: number,
  check: (data: Record<string, unknown>, version: number) => T,
): Store<T> {
  let held: ((value: T | undefined) => T)[] = [];

  function parse(text: string): T | "damaged" | "newer" {
    try {
      const { version: found, ...data } = JSON.parse(text);
      if (!Number.isInteger(found)) return "damaged";
      return found > version ? "newer" : check(data, found);
    } catch (error) {
      return codeOf(error)?.startsWith("newer") ? "newer" : "damaged";
    }
  }

  /** The first release moves aside what is too new for it. */
  function bringBack(): T | undefined {
    for (const copy of copiesOf(key)) {
      const text = readText(copy) ?? "";
      const value = parse(text);
      if (typeof value === "string") continue;
      if (writeText(key, text)) writeText(copy, null);
      return value;
    }
    return undefined;
  }

  /** A newer release's value stays where that release will look for it, and is not written over. */
  function look(): { value?: T; writable: boolean } {
    const text = readText(key);
    if (text === null) return { value: bringBack(), writable: true };
    const value = parse(text);
    if (value === "damaged") return { writable: setAside(key, text) };
    if (value !== "newer") return { value, writable: true };
    if (!toldNewer.has(key)) report("newer");
    toldNewer.add(key);
    return { writable: false };
  }

  const put = (value: T) => writeText(key, JSON.stringify({ version, ...value }));

  function read(): T | undefined {
    let { value, writable } = look();
    for (const edit of held) value = edit(value);
    if (value && held.length > 0 && writable && put(value)) held = [];
    return value;
  }

  return {
    read,
    write: (value) => look().writable && put(value),
    update(edit) {
      held.push(edit);
      read();
      return held.length === 0;
    },
    get saving() {
      return held.length === 0;
    },
  };
}
