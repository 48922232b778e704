// The Solver tab: a forced win and its proof, the threat, and all defences.
import { Actions, type MaybeAction } from "../../../ui/button";
import { Segments } from "../../../ui/fields";
import type { Point } from "../../../view/scene";
import { solving } from "../engine";
import { Chips, Note } from "../parts";
import { edit, game, isOver, play } from "../state";
import { nameOfPoint, t } from "../words";
import { answer } from "./answer";
import * as solver from "./state";

export function SolverPanel() {
  const { finding, details = [], lists = [] } = answer.value;
  const questions = solver.QUESTIONS.map((question) => ({
    label: t(`ask-${question}`),
    run: () => solver.ask(question),
    pressed: question === solver.answers.value.asked,
    disabled: isOver.value,
  }));
  const chip = ({ move }: { move: Point }) => ({
    label: nameOfPoint(move),
    run: () => solver.pick(move) || play(move),
  });
  return (
    <section class="study-section solver">
      <Actions class="questions" actions={questions} />
      <p class="finding" role="status">
        {finding}
      </p>
      <Actions actions={actionsOfAnswer()} />
      {lists.map(({ caption, moves }) => (
        <Chips key={caption} caption={caption} actions={moves.map(chip)} />
      ))}
      {details.map((text) => text && <Note key={text}>{text}</Note>)}
      <Segments
        name="weapons"
        label={t("weapons")}
        choices={(["threes", "fours"] as const).map((each) => [each, t(`weapons-${each}`)])}
        value={solver.weapons.value}
        change={solver.chooseWeapons}
      />
    </section>
  );
}

function actionsOfAnswer(): MaybeAction[] {
  const [walk, refuted] = [solver.walk.value, solver.refuted.value];
  const { asked, solve } = solver.answers.value;
  // A proof knows nothing of an opening's swaps and offers.
  const disabled = Boolean(game.value.opening());
  const add = (moves: Point[]) => ({
    label: t("addLine"),
    run: () => edit({ kind: "line", moves }),
    disabled,
  });
  const leave = { label: t(walk ? "leaveProof" : "hideLine"), run: solver.leave };
  if (walk) {
    const back = { label: t("otherDefence"), run: () => solver.step(-1), disabled: !walk.previous };
    return [back, add([...walk.path, ...(walk.step.value?.solution.line ?? [])]), leave];
  }
  if (refuted) return [add([refuted.move, ...refuted.line]), leave];
  const win = asked === "solve" && solve?.verdict === "win" && solve;
  return [
    win && { label: t("walkProof"), run: solver.startWalk, disabled },
    win && add(win.line),
    asked && (solving.isRunning.value ? { label: t("stop"), run: () => solving.stop() } : leave),
  ];
}
