// What the solver has found, in words and on the board.
import type { Defence, Defences, SolveResult } from "../../../engine/client";
import { studyText as t } from "../../../locales/text";
import { sideName } from "../../../view/names";
import { type Colour, type Mark, numberedLine, type Overlay, opposite } from "../../../view/scene";
import { nameOfLine, nameOfPoint, type Position } from "../position";
import { compact } from "../words";
import type { Inquirer } from "./inquirer";
import type { Walk } from "./walk";

/** A longer list of moves is told by its length, and would crowd the board. */
const LONGEST_LIST = 24;

export interface Answer {
  /** The finding, and then what explains it. */
  texts: (string | false)[];
  /** Rows of moves to pick from. */
  lists?: { caption: string; moves: Defence[] }[];
  overlay?: Overlay;
}

function nameOfSide({ options }: Position, colour: Colour): string {
  return sideName(options.lang, colour, options.look);
}

/** A forced win of the side to move, or for a threat that of the other side. */
export function winAnswer(position: Position, inquirer: Inquirer, result?: SolveResult): Answer {
  const { lang } = position.options;
  const { turn } = position.game.status();
  const isThreat = inquirer.answers.asked === "threat";
  const attacker = isThreat ? opposite(turn) : turn;
  const side = nameOfSide(position, attacker);
  const other = nameOfSide(position, opposite(attacker));
  if (result?.verdict === "win") {
    const values = { side, other, count: result.winIn ?? 0 };
    const finding = t(lang, isThreat ? "threatens" : "solved", values);
    const isOpen = inquirer.isSearching && t(lang, "seekingShorter");
    const overlay = { stones: numberedLine(result.line, attacker) };
    return { texts: [finding, nameOfLine(position, result.line), isOpen], overlay };
  }
  if (result?.verdict === "no-forcing-win") {
    const key = `${isThreat ? "noThreat" : "noWin"}-${inquirer.weapons}` as const;
    return { texts: [t(lang, key, { side, other })] };
  }
  const nodes = t(lang, "nodesSearched", { nodes: compact(lang, result?.nodes ?? 0) });
  return { texts: [t(lang, inquirer.isSearching ? "solving" : "unknown", { side }), nodes] };
}

export function defencesAnswer(position: Position, inquirer: Inquirer, found?: Defences): Answer {
  const { lang } = position.options;
  const { turn } = position.game.status();
  const sides = { side: nameOfSide(position, turn), other: nameOfSide(position, opposite(turn)) };
  if (!found) return { texts: [t(lang, inquirer.isSearching ? "checking" : "notChecked")] };
  const having = (verdict: Defence["verdict"]) =>
    found.moves.filter((move) => move.verdict === verdict);
  const groups = { holds: having("holds"), unknown: having("unknown"), loses: having("loses") };
  const { holds, unknown, loses } = groups;
  const isLost = loses.length === found.moves.length;
  const counts = { holds: holds.length, unknown: unknown.length, loses: loses.length };
  const finding = isLost ? t(lang, "allLose", sides) : t(lang, "tally", counts);

  const verdicts = ["holds", "unknown", "loses"] as const;
  const isShort = (moves: Defence[]) => moves.length > 0 && moves.length <= LONGEST_LIST;
  const listed = verdicts.filter((verdict) => isShort(groups[verdict]));
  // Those that most moves share go unmarked, so that the exceptions stand out.
  const marked = verdicts.filter((verdict) => groups[verdict].length <= found.moves.length / 2);
  const marks = marked.flatMap((verdict) =>
    groups[verdict].map(({ move }): Mark => {
      const label = t(lang, `defence-${verdict}`);
      if (verdict === "loses") return { ...move, shape: "cross", tone: "bad", label };
      if (verdict === "holds") return { ...move, shape: "disc", tone: "good", text: "✓", label };
      return { ...move, shape: "disc", tone: "warning", text: "?", label };
    }),
  );
  return {
    texts: [
      finding,
      inquirer.isSearching && t(lang, "checking"),
      holds.length > 0 && t(lang, `holdsMeans-${inquirer.weapons}`, sides),
      loses.length > 0 && t(lang, "pickLoser"),
    ],
    lists: listed.map((verdict) => ({
      caption: t(lang, `list-${verdict}`),
      moves: groups[verdict],
    })),
    overlay: { marks },
  };
}

/** Why one move is no defence. */
export function refutationAnswer(position: Position, { move, line, winIn }: Defence): Answer {
  const { turn } = position.game.status();
  const side = nameOfSide(position, opposite(turn));
  const values = { move: nameOfPoint(position, move), side, count: winIn ?? 0 };
  return {
    texts: [t(position.options.lang, "refuted", values), nameOfLine(position, line)],
    overlay: { stones: numberedLine([move, ...line], turn) },
  };
}

export function walkAnswer(position: Position, walk: Walk): Answer {
  const { lang } = position.options;
  const { turn } = position.game.status();
  const { attack, step } = walk;
  const side = nameOfSide(position, turn);
  const stones = numberedLine(walk.moves, turn);
  if (!attack || !step) {
    return {
      texts: [t(lang, walk.isSearching ? "solving" : "unknown", { side })],
      overlay: { stones },
    };
  }
  const values = { side, move: nameOfPoint(position, attack), count: step.solution.winIn ?? 0 };
  if (walk.isWon) return { texts: [t(lang, "walkWon", values)], overlay: { stones } };
  const marks = step.defences.slice(0, LONGEST_LIST).map(({ move, winIn }): Mark => {
    const label = winIn ? t(lang, "losesIn", { count: winIn }) : t(lang, "defence-unknown");
    return { ...move, shape: "disc", tone: "engine", text: `${winIn ?? "?"}`, label };
  });
  const hasNone = !walk.isSearching && marks.length === 0;
  const other = nameOfSide(position, opposite(turn));
  const moves = step.defences.slice(0, LONGEST_LIST);
  return {
    texts: [
      t(lang, "walkStep", values),
      t(lang, hasNone ? "walkNoDefence" : "walkPick", { other }),
    ],
    lists: moves.length > 0 ? [{ caption: t(lang, "list-defences"), moves }] : [],
    overlay: { stones, marks },
  };
}
