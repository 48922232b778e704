// What a game can be given, or be sorted and filtered by.
import type { Opening, Rule } from "../../wasm/full";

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

export const OPENINGS: Opening[] = [
  "swap2",
  "swap",
  "swap-first",
  "pro",
  "long-pro",
  "rif",
  "yamaguchi",
  "soosyrv-8",
  "taraguchi-10",
];

export const SORTS = [
  ["recent", "sortRecent"],
  ["newest", "sortNewest"],
  ["oldest", "sortOldest"],
  ["name", "sortName"],
  ["size", "sortSize"],
  ["file", "sortFile"],
] as const;
