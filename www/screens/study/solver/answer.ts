// What the solver has found, in words and on the board.
import { computed } from "@preact/signals";
import type { Defence, Defences, SolveResult } from "../../../engine/client";
import { type Mark, numberedLine, type Overlay, opposite } from "../../../view/scene";
import { failureText, solving } from "../engine";
import { isOver, openTab, type Tab, turn } from "../state";
import { compact, nameOfLine, nameOfPoint, nameOfSide, result, t } from "../words";
import * as solver from "./state";

/** A longer list of moves is told by its length, and would crowd the board. */
const LONGEST_LIST = 24;
const LOOKS = {
  holds: { shape: "disc", tone: "good", text: "✓" },
  unknown: { shape: "disc", tone: "warning", text: "?" },
  loses: { shape: "cross", tone: "bad" },
} as const;

interface Answer {
  finding: string;
  details?: (string | false)[];
  /** Rows of moves to pick from. */
  lists?: { caption: string; moves: Defence[] }[];
  overlay?: Overlay;
}

export const answer = computed((): Answer => {
  const { asked, defences } = solver.answers.value;
  if (isOver.value) return { finding: result() };
  if (solving.failure.value) return { finding: failureText(solving.failure.value) };
  if (solver.walk.value) return walkAnswer(solver.walk.value);
  if (solver.refuted.value) return refutationAnswer(solver.refuted.value);
  if (!asked) return { finding: "", details: [t("solverHint")] };
  if (asked === "defences") return defencesAnswer(defences);
  return winAnswer(asked === "threat", solver.answers.value[asked]);
});

function sides(first = turn.value) {
  return { side: nameOfSide(first), other: nameOfSide(opposite(first)) };
}

/** A forced win of the side to move, or for a threat that of the other side. */
function winAnswer(isThreat: boolean, found?: SolveResult): Answer {
  const attacker = isThreat ? opposite(turn.value) : turn.value;
  const values = { ...sides(attacker), count: found?.winIn ?? 0 };
  if (found?.verdict === "win") {
    return {
      finding: t(isThreat ? "threatens" : "solved", values),
      details: [nameOfLine(found.line), solving.isRunning.value && t("seekingShorter")],
      overlay: { stones: numberedLine(found.line, attacker) },
    };
  }
  if (found?.verdict === "no-forcing-win") {
    return { finding: t(`${isThreat ? "noThreat" : "noWin"}-${solver.weapons.value}`, values) };
  }
  return {
    finding: t(solving.isRunning.value ? "solving" : "unknown", values),
    details: [t("nodesSearched", { nodes: compact(found?.nodes ?? 0) })],
  };
}

function defencesAnswer(found?: Defences): Answer {
  if (!found) return { finding: t(solving.isRunning.value ? "checking" : "notChecked") };
  const groups = (["holds", "unknown", "loses"] as const).map((verdict) => ({
    verdict,
    caption: t(`list-${verdict}`),
    moves: found.moves.filter((move) => move.verdict === verdict),
  }));
  const [holds = 0, unknown = 0, loses = 0] = groups.map(({ moves }) => moves.length);
  // The verdict that most moves share goes unmarked, so that the exceptions stand out.
  const marks = groups
    .flatMap(({ moves }) => (moves.length <= found.moves.length / 2 ? moves : []))
    .map(({ move, verdict }) => ({ ...move, ...LOOKS[verdict], label: t(`defence-${verdict}`) }));
  return {
    finding: holds + unknown === 0 ? t("allLose", sides()) : t("tally", { holds, unknown, loses }),
    details: [
      solving.isRunning.value && t("checking"),
      holds > 0 && t(`holdsMeans-${solver.weapons.value}`, sides()),
      loses > 0 && t("pickLoser"),
    ],
    lists: groups.filter(({ moves }) => moves.length <= LONGEST_LIST),
    overlay: { marks },
  };
}

/** Why one move is no defence. */
function refutationAnswer({ move, line, winIn }: Defence): Answer {
  return {
    finding: t("refuted", { move: nameOfPoint(move), side: sides().other, count: winIn ?? 0 }),
    details: [nameOfLine(line)],
    overlay: { stones: numberedLine([move, ...line], turn.value) },
  };
}

function walkAnswer(stage: solver.Stage): Answer {
  const { solution, defences = [] } = stage.step.value ?? {};
  const stones = numberedLine(solver.movesOf(stage), turn.value);
  const isSearching = solving.isRunning.value;
  if (!solution?.line[0]) {
    return { finding: t(isSearching ? "solving" : "unknown", sides()), overlay: { stones } };
  }
  const values = { ...sides(), move: nameOfPoint(solution.line[0]), count: solution.winIn ?? 0 };
  if (solution.winIn === 1) return { finding: t("walkWon", values), overlay: { stones } };
  const moves = defences.slice(0, LONGEST_LIST);
  const marks = moves.map(({ move, winIn }): Mark => {
    const label = winIn ? t("losesIn", { count: winIn }) : t("defence-unknown");
    return { ...move, shape: "disc", tone: "engine", text: `${winIn ?? "?"}`, label };
  });
  const refused = solver.refused.value;
  return {
    finding: t("walkStep", values),
    details: [
      t(!isSearching && moves.length === 0 ? "walkNoDefence" : "walkPick", values),
      refused ? t("cannotDefend", { move: nameOfPoint(refused) }) : false,
    ],
    lists: [{ caption: t("list-defences"), moves }],
    overlay: { stones, marks },
  };
}

export const solverTab: Tab = {
  start: () => [solver.followPosition()],
  overlay() {
    const shown = openTab.value === "solver" && answer.value.overlay;
    const pointing = Boolean(solver.walk.value);
    return shown ? { ...shown, alone: Boolean(shown.stones), plain: true, pointing } : {};
  },
  pick: solver.pick,
  step: solver.step,
  escape: solver.leave,
};
