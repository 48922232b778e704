// Earlier releases kept the small things in localStorage, as JSON under `wuziqi:` and their key.
// Each is removed from there once it is in the store, so this can stop anywhere and runs once.
import { setAside, write } from "../database";
import { keysUnder, parseObject, readText, writeText } from "../local";
import { tellUser } from "../news";
import { declarationOf, readableValue, thingAt } from "../registry";

const PREFIX = "wuziqi:";
/** Notes of the earlier releases' own, of no use any more. */
const OBSOLETE = /^live-tab:|^live-joining$|-from-1$/;
/** The first release moved aside what was damaged or too new for it. */
const SET_ASIDE = /^set-aside:\d+:/;

/** The second release had keys of its own for what the first would have misread. */
export function presentKey(key: string): string {
  return key.replace(SET_ASIDE, "").replace(/^(settings|new-game)-2$/, "$1");
}

/** Returns whether the old key may go. What is in the store already is the later. */
async function move(oldKey: string, text: string): Promise<boolean> {
  const key = presentKey(oldKey);
  const declaration = declarationOf(key);
  if (!declaration) return false;
  const whole = key === "last-backup" ? { version: 1, at: text } : parseObject(text);
  const { version, ...data } = whole ?? {};
  const old = readableValue({ key, version: version as number, data });
  if (old) {
    const thing = thingAt<object | undefined>(key, undefined);
    return thing.update((mine) => (mine ? (declaration.merge?.(mine, old) ?? mine) : old));
  }
  await write((writing) => setAside(writing, key, text));
  if (!SET_ASIDE.test(oldKey)) tellUser({ kind: "damaged" });
  return true;
}

export async function moveOldThings() {
  const keys = keysUnder(PREFIX).map((key) => key.slice(PREFIX.length));
  // So `settings-2` comes before `settings`, and whatever was set aside after both.
  keys.reverse().sort((a, b) => Number(SET_ASIDE.test(a)) - Number(SET_ASIDE.test(b)));
  const moves = keys.map(async (key) => {
    const isDone = OBSOLETE.test(key) || (await move(key, readText(PREFIX + key) ?? ""));
    // `taken-from-1` goes with the games that it speaks of.
    if (isDone && key !== "taken-from-1") writeText(PREFIX + key, null);
  });
  await Promise.all(moves);
}
