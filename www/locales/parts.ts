import type * as en from "./en";

/** What a language's file exports: a table of messages for each area of the product. */
export type Messages = typeof en;
export type Area = keyof Messages;

/** The build cuts each language into these parts, so that a first move waits for few words.
 * "site" has "board" in it, since one file compresses better than two. */
export type Part = "board" | "site" | "more" | "course";

/** The areas that any board needs, those that the site needs to start, and the course, which only
 * Learn needs. The rest are "more". */
export const PART_OF: Partial<Record<Area, Part>> = {
  board: "board",
  course: "course",
  embed: "board",
  errors: "board",
  play: "board",
  keeping: "site",
  openings: "site",
  site: "site",
};
