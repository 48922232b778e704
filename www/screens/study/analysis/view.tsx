// The Analysis tab: the engine's best lines, and the controls that steer it.
import type { Candidate } from "../../../engine/client";
import { analysisSettings, MOST_LINES, PACES } from "../../../store/things/study";
import { Actions, classes } from "../../../ui/button";
import { Select } from "../../../ui/fields";
import { ICONS } from "../../../ui/icon";
import { samePoint } from "../../../view/scene";
import { Chips, IconButton } from "../parts";
import { edit, game, isOver, play } from "../state";
import { compact, nameOfLine, nameOfPoint, t } from "../words";
import { Advice } from "./advice";
import * as analysis from "./state";

const LINE_COUNTS = Array.from({ length: MOST_LINES }, (_, index) => index + 1);

export function AnalysisPanel() {
  return (
    <section class="study-section analysis">
      <Advice />
      <Verdict />
      <div class="study-rows">
        {analysis.listed.value.map((candidate, place) => (
          // By place, so that a press is not lost when the lines change their order.
          <Row key={place} candidate={candidate} place={place} />
        ))}
      </div>
      <Controls />
    </section>
  );
}

function Verdict() {
  const { analysis: found, ended } = analysis.finding.value;
  const figures = found && {
    depth: found.depth,
    nodes: compact(found.nodes),
    speed: compact(found.nodesPerSecond),
  };
  const stop = { label: t("stop"), run: analysis.stop };
  const deeper = {
    label: t(found ? "goDeeper" : "analyse"),
    run: analysis.goDeeper,
    disabled: ended?.why === "exhausted" || isOver.value,
  };
  return (
    <div class="study-lead">
      <div>
        <p class={classes("finding", analysis.failure.value && "bad")}>{analysis.verdictText()}</p>
        <p class="figures">{figures && t("figures", figures)}</p>
      </div>
      <Actions actions={[analysis.isThinking.value ? stop : deeper]} />
    </div>
  );
}

function Row({ candidate, place }: { candidate: Candidate; place: number }) {
  const move = nameOfPoint(candidate.move);
  const twins = candidate.twins.length > 0 && `= ${nameOfLine(candidate.twins)}`;
  const remarks = [candidate === analysis.played.value && t("played"), twins];
  const hover = ({ type, pointerType }: PointerEvent) => {
    analysis.hovered.value = type === "pointerenter" && pointerType === "mouse" ? place : undefined;
  };
  return (
    <div class="candidate">
      <button
        type="button"
        class="study-row"
        aria-pressed={samePoint(candidate.move, analysis.pinned.value)}
        onClick={() => analysis.pickLine(candidate)}
        onPointerEnter={hover}
        onPointerLeave={hover}
      >
        <b>{move}</b>
        <span class={classes("value", candidate.proven)}>{analysis.valueText(candidate)}</span>
        <small>
          <em>{remarks.filter(Boolean).join(" ")}</em>
          {nameOfLine(candidate.line.slice(1))}
        </small>
      </button>
      <IconButton
        icon={ICONS.next}
        label={t("playMove", { move })}
        run={() => play(candidate.move)}
      />
      <IconButton
        icon={ICONS.add}
        label={t("addLineOf", { move })}
        run={() => edit({ kind: "line", moves: analysis.trustedLine(candidate) })}
        // The engine's line knows nothing of an opening's swaps and offers.
        disabled={Boolean(game.value.opening())}
      />
    </div>
  );
}

function Controls() {
  const { STEERS, steering, steered } = analysis;
  const toggles = STEERS.map((how) => ({
    label: t(how),
    pressed: how === steering.value,
    run() {
      steering.value = how === steering.value ? undefined : how;
    },
  }));
  const chips = (how: analysis.Steer) =>
    steered.value[how].map((point) => ({
      label: t("unsteer", { move: nameOfPoint(point) }),
      symbol: `${nameOfPoint(point)} ×`,
      run: () => analysis.steer(how, point),
    }));
  return (
    <>
      <Actions actions={toggles} />
      <p class="note" role="status">
        {steering.value && t(`hint-${steering.value}`)}
      </p>
      <Chips caption={t("list-exclude")} actions={chips("exclude")} />
      <Chips caption={t("list-only")} actions={chips("only")} />
      <div class="study-fields">
        <Select
          name="lines"
          label={t("lines")}
          choices={LINE_COUNTS.map((count) => [count, `${count}`])}
          value={analysisSettings.value.lines}
          change={(lines) => analysis.configure({ lines })}
        />
        <Select
          name="pace"
          label={t("pace")}
          choices={PACES.map((pace) => [
            pace,
            t(`pace-${pace}`, { count: analysis.BRIEF_SECONDS }),
          ])}
          value={analysisSettings.value.pace}
          change={(pace) => analysis.configure({ pace })}
        />
      </div>
    </>
  );
}
