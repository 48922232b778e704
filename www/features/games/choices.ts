// The rules and results that a game can be given, or be filtered by.
import type { Rule } from "../../wasm/full";

export const RULES: Rule[] = ["freestyle", "standard", "renju", "caro", "caro-overline"];

/** Each with the key of its words. */
export const RESULTS = [
  ["black", "black"],
  ["white", "white"],
  ["draw", "draw"],
  ["none", "noResult"],
] as const;

/** Renju and Caro need five in a row. */
export function rulesFor(k: number): Rule[] {
  return k === 5 ? RULES : RULES.slice(0, 2);
}
