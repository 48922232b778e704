// Turns games into what is stored, and back.
import { Game, Study } from "../../../pkg/full/wuziqi";
import { codeOf } from "../../lib/errors";
import { dayOf } from "../backup-file";
import type { Played } from "../played";
import { hashOf } from "../revision";
import type { Body, Heading, Row, Step, Version } from "./types";

/** A longer save is not rewritten at each edit. */
const LONGEST_WHOLE_SAVE = 64_000;

export function using<Held extends { free(): void }, T>(held: Held, use: (held: Held) => T): T {
  try {
    return use(held);
  } finally {
    held.free();
  }
}

/** Nothing, where `work` throws an error that has a code. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (codeOf(error)) return undefined;
    throw error;
  }
}

export function headingOf(row: Heading): Heading {
  const { id, rev, updated, added, order, collection, deleted, assumed, report } = row;
  return { id, rev, updated, added, order, collection, deleted, assumed, report };
}

export function rowOf(game: Game | Study, heading: Heading, print?: string): Row {
  const { outline, ...card } = game.card();
  const summary = game.summary();
  // A library's main line is no game, and so is not what another file would hold.
  const isAnnotated = outline !== print && !summary.isLibrary;
  const prints = [...(print ? [print] : []), ...(isAnnotated ? [outline] : [])];
  return { ...summary, ...card, ...heading, prints };
}

export function bodyOf(save: string): Omit<Version, "row"> {
  if (save.length <= LONGEST_WHOLE_SAVE) return { body: save };
  return { body: { base: `${hashOf(save)}-${save.length}`, steps: [] }, base: save };
}

export function versionOf(game: Game, heading: Heading, print = game.fingerprint()): Version {
  return { row: rowOf(game, heading, print), ...bodyOf(game.save()) };
}

/** A played game gets the names and the date that a record has. */
export function versionOfPlayed({ id, rev, save, started, updated, black, white }: Played) {
  return using(Game.load(save), (game) => {
    const stated = game.summary();
    if (black && !stated.black) game.setInfo("PB", black);
    if (white && !stated.white) game.setInfo("PW", white);
    if (!stated.date) game.setInfo("DT", dayOf(started));
    return versionOf(game, { id, rev, updated, added: started });
  });
}

/** Throws `damaged-save` or `newer-save`. */
export function studyOf({ body, base }: Omit<Version, "row">): Study {
  if (typeof body === "string") return Study.taking(Game.load(body));
  const study = Study.taking(Game.load(base ?? ""));
  for (const { way, edit } of body.steps) {
    study.browse({ kind: "way", way });
    study.edit(edit);
  }
  return study;
}

function isEdited(body: Body): boolean {
  return typeof body !== "string" && body.steps.length > 0;
}

export function saveOf(version: Omit<Version, "row">): string {
  if (isEdited(version.body)) return using(studyOf(version), (study) => study.save());
  return typeof version.body === "string" ? version.body : (version.base ?? "");
}

export function gameOf(version: Omit<Version, "row">): Game {
  if (isEdited(version.body)) return using(studyOf(version), (study) => study.game());
  return Game.load(saveOf(version));
}

/** Of a comment typed letter by letter, the first and the last step give the same history of undo. */
export function withStep(steps: Step[], step: Step): Step[] {
  const run = [steps.at(-2), steps.at(-1), step];
  const goesOn = run.every((other) => other?.edit.kind === "comment" && other.way === step.way);
  return [...(goesOn ? steps.slice(0, -1) : steps), step];
}
