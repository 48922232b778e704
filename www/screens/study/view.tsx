// The study board: one game's tree, with analysis. The style sheet places its parts.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { adoptStyles } from "../../lib/dom";
import { lang, words } from "../../locales/text";
import { choiceLabel } from "../../play/actions";
import { stepActions } from "../../play/stepping";
import { Board } from "../../ui/board";
import { Actions, Button, classes } from "../../ui/button";
import type { ScreenProps } from "../../ui/navigation";
import { viewOptions } from "../../ui/settings";
import { match } from "../play/keeping";
import { AnalysisPanel } from "./analysis/view";
import { pick, scene, status, step } from "./board";
import { commands } from "./commands";
import { DrawPanel } from "./draw/view";
import { history, isEditing } from "./editor/state";
import { Editor } from "./editor/view";
import { drillStatus } from "./explorer/drill";
import { ExplorerPanel } from "./explorer/view";
import { bindKeys } from "./keys";
import { Moves } from "./moves";
import { ReviewPanel } from "./review/view";
import { SolverPanel } from "./solver/view";
import * as state from "./state";
import css from "./style.css";
import { Toolbar } from "./toolbar";
import { begin, openRecord } from "./visit";
import { t } from "./words";

const explorerText = words("explorer");
/** In characters. A longer status is set smaller, since its place does not grow. */
const LONG_STATUS = 64;
const PANELS = {
  analysis: AnalysisPanel,
  explorer: ExplorerPanel,
  solver: SolverPanel,
  review: ReviewPanel,
  draw: DrawPanel,
};

adoptStyles(css);
const wide = matchMedia(
  "(min-width: 1100px) and (min-height: 560px) and (min-aspect-ratio: 3 / 2)",
);
state.isWide.value = wide.matches;
wide.addEventListener("change", () => {
  state.isWide.value = wide.matches;
});

export default function Study(input: ScreenProps) {
  const opening = useSignal<{ isReady?: boolean; error?: unknown }>({});
  useLayoutEffect(() => {
    let end: (() => void) | undefined;
    let isLeft = false;
    openRecord(input, match.peek().game.options()).then(
      (record) => {
        if (isLeft) return record.close();
        end = begin(record, input);
        opening.value = { isReady: true };
      },
      (error) => {
        opening.value = { error };
      },
    );
    return () => {
      isLeft = true;
      end?.();
    };
  }, []);
  if (opening.value.error) throw opening.value.error;
  return opening.value.isReady ? <Layout /> : null;
}

function Layout() {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bindKeys(root.current as HTMLElement), []);
  return (
    <div ref={root} class={classes("study", state.isWide.value && "wide")} tabIndex={-1}>
      <StudyBoard />
      {isEditing.value ? <Editor /> : <Controls />}
    </div>
  );
}

function StudyBoard() {
  const draft = history.value?.shown.draft;
  const options = draft ? viewOptions(draft) : state.options.value;
  return <Board scene={scene.value} options={options} onPick={pick} />;
}

function Controls() {
  const tab = state.openTab.value;
  const Panel = tab !== "moves" && PANELS[tab];
  // Never disabled: stepping also goes through a proof, whose ends the tree does not know.
  const steps = stepActions(lang.value, { canStepBack: true, canStepOn: true, step });
  const tabs = state.TABS.slice(state.isWide.value ? 1 : 0).map((name) => ({
    label: name === "explorer" ? explorerText("tab") : t(name === "moves" ? name : `${name}Tab`),
    pressed: name === tab,
    run() {
      state.chosenTab.value = name;
    },
  }));
  return (
    <>
      <StatusLine />
      <div class="study-bar">
        <Actions class="study-steps" actions={steps} />
        <Toolbar />
        <Button {...commands().playFromHere} class="study-play" primary />
      </div>
      <fieldset class="study-tabs" aria-label={t("view")}>
        {tabs.map((action) => (
          <Button key={action.label} {...action} />
        ))}
      </fieldset>
      {(state.isWide.value || !Panel) && <Moves />}
      {Panel && (
        <div key={tab} class="study-panel">
          <Panel />
        </div>
      )}
    </>
  );
}

/** What is going on, and the buttons that answer it. */
function StatusLine() {
  const { text, isBad } = status.value;
  const isFree = !drillStatus.value && !state.isReplacing.value;
  const choices = (state.game.value.opening()?.options ?? []).map((choice) => ({
    label: choiceLabel(choice, state.options.value),
    run: () => state.move({ kind: "choose", choice }),
  }));
  const cancel = state.isReplacing.value && { label: t("cancel"), run: state.toggleReplacing };
  return (
    <>
      <div class="study-line">
        <p
          class={classes("study-status", text.length > LONG_STATUS && "long", isBad && "bad")}
          role="status"
        >
          {text}
        </p>
        {isFree && state.view.value.tried.length > 0 && (
          <button type="button" title={t("keepAbout")} onClick={() => state.edit({ kind: "keep" })}>
            {t("keep")}
          </button>
        )}
      </div>
      <Actions class="study-choices" actions={isFree ? choices : [cancel]} />
    </>
  );
}
