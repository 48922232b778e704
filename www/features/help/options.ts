import { store } from "../../lib/store";
import type { Match } from "../../play/match";

export const SETTINGS = ["auto", "on", "off"] as const;
export type Setting = (typeof SETTINGS)[number];
export type Aid = "marks" | "warnings";

/** "Automatic" turns an aid on against the computer up to this level. */
const LAST_AIDED_LEVEL = 1;

const setting = (value: unknown) => SETTINGS.find((known) => known === value) ?? "auto";
const check = (data: Record<string, unknown>) => ({
  marks: setting(data.marks),
  warnings: setting(data.warnings),
});
const saved = store("coach", 1, check);
/** Stands in where the browser keeps nothing. */
let unsaved: Record<Aid, Setting> | undefined;

export function aids(): Record<Aid, Setting> {
  return unsaved ?? saved.read() ?? check({});
}

export function setAid(aid: Aid, value: unknown) {
  const values = check({ ...aids(), [aid]: value });
  unsaved = saved.write(values) ? undefined : values;
}

export function isOn(aid: Aid, { view }: Match): boolean {
  if (!view.aidsAllowed) return false;
  const value = aids()[aid];
  if (value !== "auto") return value === "on";
  return view.level !== null && view.level <= LAST_AIDED_LEVEL;
}
