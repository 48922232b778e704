// Versioned values in localStorage. Nothing here throws, and nothing unreadable is overwritten.

export type Trouble = "not-saving" | "damaged" | "newer";

const PREFIX = "wuziqi:";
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
    report("not-saving");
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

/** Keys whose unreadable value could not be copied away, and so must not be written. */
const frozen = new Set<string>();

/** Moves a value that cannot be read to a key of its own. */
export function setAside(key: string, trouble: Trouble) {
  const text = readText(key);
  if (text === null) return;
  if (writeText(`set-aside:${Date.now()}:${key}`, text)) writeText(key, null);
  else frozen.add(key);
  report(trouble);
}

export interface Store<T> {
  read(): T | undefined;
  write(value: T): boolean;
}

/** `check` gets the parsed data and its version, and returns the value or throws. */
export function store<T extends object>(
  key: string,
  version: number,
  check: (data: Record<string, unknown>, version: number) => T,
): Store<T> {
  return {
    read() {
      const text = readText(key);
      if (text === null) return undefined;
      try {
        const { version: found, ...data } = JSON.parse(text);
        if (!Number.isInteger(found)) setAside(key, "damaged");
        else if (found > version) setAside(key, "newer");
        else return check(data, found);
      } catch (error) {
        setAside(key, /newer/.test(`${(error as { code?: string }).code}`) ? "newer" : "damaged");
      }
      return undefined;
    },
    write: (value) => !frozen.has(key) && writeText(key, JSON.stringify({ version, ...value })),
  };
}
