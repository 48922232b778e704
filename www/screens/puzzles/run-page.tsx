// The three-minute run: its start, the race itself, and the score.
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { startJob } from "../../engine/client";
import { spendTap } from "../../lib/double-tap";
import { lang, words } from "../../locales/text";
import type { Attempt } from "../../play/attempt/attempt";
import { AttemptPage } from "../../play/attempt/view";
import { practice } from "../../store/things/practice";
import { Button, classes } from "../../ui/button";
import { ICONS, Icon } from "../../ui/icon";
import { remember, useTitle } from "../../ui/navigation";
import { Game } from "../../wasm/play";
import { clockText } from "../play/clock";
import { puzzleParams } from "./address";
import { Figure, go, Picture, STOPWATCH, Tile } from "./parts";
import { PENALTY_MS, Run } from "./run";

const t = words("puzzles");

const LOW_SECONDS = 20;

function Meter({ run }: { run: Run }) {
  const seconds = run.secondsLeft.value;
  return (
    <p class="puzzle-meter">
      <Icon path={STOPWATCH} />
      <b role="timer" class={classes(seconds < LOW_SECONDS && "low")}>
        {clockText(seconds * 1000)}
      </b>
      <span>{t("runScore", { count: run.score })}</span>
    </p>
  );
}

function Race({ run, attempt }: { run: Run; attempt: Attempt }) {
  const canRetry = attempt.view.state === "declined" || attempt.view.state === "unknown";
  const skip = () => {
    spendTap();
    run.skip();
  };
  return (
    <AttemptPage
      attempt={attempt}
      header={<Meter run={run} />}
      actions={canRetry ? attempt.actions(lang.value, false) : []}
      tools={[
        { label: t("skip"), icon: ICONS.next, run: skip, disabled: run.isJudged },
        { label: t("endRun"), icon: ICONS.flag, run: () => run.end(), destructive: true },
      ]}
    />
  );
}

function Score({ run, start }: { run?: Run; start(): void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => void (run && heading.current?.focus()), []);
  return (
    <div class="page puzzle-page narrow">
      <section class="card stack puzzle-run">
        <Picture />
        <h2 ref={heading} tabIndex={-1}>
          {t(run ? (run.isRecord ? "newRecord" : "runOver") : "runAbout")}
        </h2>
        {!run && <p>{t("runRules", { seconds: PENALTY_MS / 1000 })}</p>}
        <div class="puzzle-figures">
          {run && <Figure value={run.score} label={t("thisRun")} />}
          <Figure value={practice.value.bestRun} label={t("yourBest")} />
        </div>
        <Button primary label={t(run ? "runAgain" : "start")} run={start} />
      </section>
      <div class="puzzle-tiles">
        {run?.results.value.map(({ puzzle, solved }) => (
          <Tile
            key={puzzle.id}
            puzzle={puzzle}
            state={solved ? "solved" : "missed"}
            run={() => go(puzzleParams(puzzle))}
          />
        ))}
      </div>
    </div>
  );
}

/** `data` is a run that has ended, which Back from one of its puzzles shows again. */
export function RunPage({ data }: { data: unknown }) {
  useTitle(t("run"));
  const run = useSignal(data as Run | undefined);
  useEffect(() => {
    // The engine downloads before the clock starts. A failure shows at the first move.
    startJob("threats", new Game()).result.catch(() => {});
    return () => run.value?.end();
  }, []);
  const start = () => {
    run.value = new Run();
    remember({ params: { view: "run" }, data: run.value });
  };
  const attempt = run.value?.current.value?.attempt;
  if (run.value && attempt) return <Race run={run.value} attempt={attempt} />;
  return <Score run={run.value} start={start} />;
}
