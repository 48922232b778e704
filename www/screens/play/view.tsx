// The Play screen: the players, the board, and the panel beside or under it.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { lang, withMessages, words } from "../../locales/text";
import type { Match } from "../../play/match";
import { statusText } from "../../play/status";
import { Actions, classes } from "../../ui/button";
import type { SessionView } from "../../wasm/play";
import { PlayBoard } from "./board";
import { playButtons } from "./buttons";
import { companion } from "./companion";
import { match } from "./keeping";
import { MoveBox } from "./move-box";
import { Moves } from "./moves";
import type { NextStep } from "./next-step";
import { Players } from "./players";
import { boardOptions } from "./state";
import { aside } from "./tips";

const t = words("site");

/** A longer status is set smaller. A character of Chinese, Japanese or Korean counts as two. */
const HEADLINE_LENGTH = 28;
const WIDE_CHARACTERS = /[\u2e80-\ud7af]/g;

function moodOf({ ending, you }: SessionView): string | undefined {
  if (!ending) return undefined;
  if (!ending.winner) return "ended";
  return you && you !== ending.winner ? "ended lost" : "ended won";
}

function useNextStep(shown: Match): NextStep | undefined {
  const [step, setStep] = useState<NextStep>();
  const isDue = shown.view.result !== null;
  useLayoutEffect(() => {
    let isWanted = isDue;
    if (isDue) {
      withMessages(lang.value, import("./next-step"))
        .then(({ nextStep }) => (isWanted ? nextStep(shown) : undefined))
        .then((found) => isWanted && setStep(found), console.warn);
    }
    return () => {
      isWanted = false;
      setStep(undefined);
    };
  }, [shown, isDue && shown.revision, lang.value]);
  return isDue ? step : undefined;
}

/** The board never makes way for words, so on a small screen the panel has to draw in. */
function fit(panel: HTMLElement) {
  panel.className = "panel";
  for (const step of ["tight", "tighter"]) {
    if (panel.scrollHeight > panel.clientHeight) panel.classList.add(step);
  }
}

function Status({ shown, text }: { shown: Match; text: string }) {
  const { state } = shown.computer;
  const look = classes(
    (shown.remark?.tone === "bad" || state === "failed") && "bad",
    (state === "thinking" || state === "slow") && "thinking",
    text.replace(WIDE_CHARACTERS, "..").length > HEADLINE_LENGTH && "long",
  );
  return (
    <p id="status" role="status" class={look}>
      {text}
    </p>
  );
}

function Panel() {
  const { value: shown } = match;
  const step = useNextStep(shown);
  const told = companion.value?.status();
  const detail = told?.detail ?? step?.text;
  const { leading, tools } = playButtons(shown, step);

  const panel = useRef<HTMLDivElement>(null);
  const refit = () => panel.current && fit(panel.current);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(refit);
    return () => cancelAnimationFrame(frame);
  });
  useEffect(() => {
    const resizes = new ResizeObserver(() => requestAnimationFrame(refit));
    resizes.observe(panel.current as HTMLElement);
    return () => resizes.disconnect();
  }, []);

  return (
    <div class="panel" ref={panel}>
      <div class={classes("verdict", moodOf(shown.view))}>
        <div class="words">
          <Status shown={shown} text={told?.text ?? statusText(shown, boardOptions.value)} />
          <p class={classes("detail", detail === undefined && "aside")} aria-live="polite">
            {detail ?? aside(shown)}
          </p>
        </div>
        <Actions class="leading" actions={leading} />
      </div>
      <Actions class="tools" actions={tools} />
      {shown.session.link() && <p class="note">{t("trust")}</p>}
      <Moves />
      <MoveBox />
    </div>
  );
}

export function PlayScreen({ started }: { started: Promise<void> }) {
  return (
    <>
      <Players />
      <PlayBoard started={started} />
      <Panel />
    </>
  );
}
