// What the second release said of a game, in its database and in its backups, as today's facts.
import { Session } from "../../../pkg/full/wuziqi";
import { codedError } from "../../lib/errors";
import { using } from "../../lib/using";
import { factsOfMatch } from "../games/match-facts";

export type Line = Record<string, unknown>;

/** A line for a match is `played`; the others are of My games. */
export function factsOfVersion1(line: Line, isPlayed: boolean): Line {
  if (isPlayed) {
    const session = Session.load(`${line.save}`);
    if (!session) throw codedError("damaged-save", "The save holds no match.");
    const { started: added, updated, black = "", white = "" } = line;
    const facts = using(session, () => factsOfMatch(session.view()));
    return { ...facts, added, updated, names: [black, white] };
  }
  const { added, updated, order, collection, deleted, assumed, report, isLibrary } = line;
  // A game from a file was named by its fingerprint, and Study's writers began with an s.
  const origin = /^f([0-9a-f]{16})/.exec(`${line.id}`)?.[1];
  const studied = Object.keys(Object(line.rev)).some((writer) => writer.startsWith("s"));
  const labels = { order, collection, deleted, assumed, report, isLibrary };
  return { added, updated, ...labels, origin, studied, filed: true };
}
