// localStorage and sessionStorage, either of which may be blocked or full. Nothing here throws.

type Area = "localStorage" | "sessionStorage";

export function readText(key: string, area: Area = "localStorage"): string | null {
  try {
    return globalThis[area].getItem(key);
  } catch {
    return null;
  }
}

/** Writes a text, or with null removes it. Returns whether that worked. */
export function writeText(key: string, text: string | null, area: Area = "localStorage"): boolean {
  try {
    if (text === null) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Sorted. */
export function keysUnder(prefix: string): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, at) => `${localStorage.key(at)}`);
    return keys.filter((key) => key.startsWith(prefix)).sort();
  } catch {
    return [];
  }
}

/** Nothing, unless the text is a JSON object. */
export function parseObject<T = Record<string, unknown>>(text: string | null): T | undefined {
  try {
    const parsed = JSON.parse(text ?? "");
    return typeof parsed === "object" && parsed ? parsed : undefined;
  } catch {
    return undefined;
  }
}
