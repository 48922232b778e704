// Judges a puzzle's moves by its author's tree, or by the engine with her comments added.
import { type Examiner, engineExaminer, ready } from "../play/attempt/examiner";
import type { Game } from "../wasm/play";

/** `puzzle` stands at the start, and `attempt` is the game in which the reader plays. */
export function treeExaminer(puzzle: Game, attempt: Game): Examiner {
  return {
    judge(_, { x, y }) {
      const finding = puzzle.after(attempt)?.judgeInTree(x, y);
      if (!finding) return ready({ ruling: "wrong", line: [] });
      const { ruling, line, comment, replyComment } = finding;
      return ready({ ruling, line, comment: [comment, replyComment].join("\n").trim() });
    },
    hint: () => ready({ line: puzzle.after(attempt)?.treeAnswer() ?? [] }),
  };
}

export function commentingExaminer(puzzle: Game, attempt: Game): Examiner {
  return {
    judge(before, point, ask) {
      const comment = puzzle.after(attempt)?.judgeInTree(point.x, point.y).comment;
      const { result, cancel } = engineExaminer.judge(before, point, ask);
      return { result: result.then((finding) => finding && { ...finding, comment }), cancel };
    },
    hint: engineExaminer.hint,
  };
}
