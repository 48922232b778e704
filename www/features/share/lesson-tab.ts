// A diagram, a replay or a puzzle, shown live by the very element that the code makes.
import { fill, h } from "../../lib/dom";
import { shareText as t } from "../../locales/text";
import { keepingFocus, segments } from "../../ui/controls";
import { field, select } from "../../ui/dialog";
import type { Host } from "../../ui/host";
import type { PuzzleGoal } from "../../wasm/full";
import { type Board, elementOf } from "./board";
import { lookControls, moveField, titleField } from "./controls";
import type { Excerpt, Kind } from "./excerpt";
import { setButtons } from "./my-set";
import { note, Outputs } from "./outputs";
import type { Tab } from "./tab";

const KINDS: Kind[] = ["diagram", "replay", "puzzle"];
/** Typing and sliding settle before a puzzle's preview asks the engine again. */
const SETTLE_MS = 120;

function previewOf(host: Host, board: Board) {
  const { lang, scheme } = host.viewOptions();
  const theme = `${board.attributes.theme} ${scheme === "auto" ? "" : scheme}`.trim();
  return elementOf({ ...board, attributes: { ...board.attributes, style: "", lang, theme } });
}

function goalField({ lang }: Host, excerpt: Excerpt, changed: () => void) {
  const goals = excerpt.goals.map((goal) => [goal, t(lang, `goal-${goal}`)] as const);
  const control = select("goal", goals, excerpt.goal);
  control.addEventListener("change", () => {
    excerpt.goal = control.value as PuzzleGoal;
    changed();
  });
  return field(t(lang, "goal"), control);
}

export const lessonTab: Tab = (root, host, excerpt, left) => {
  const { lang } = host;
  const preview = h("div", { class: "share-preview" });
  const varying = h("div", { class: "share-stack" });
  const warnings = h("div", { class: "share-stack", role: "status" });
  const outputs = new Outputs(lang);
  const set = h("div");
  let timer: ReturnType<typeof setTimeout> | undefined;

  const showPreview = (board: Board) => {
    const element = previewOf(host, board);
    element.addEventListener("error", () => warnings.append(note(t(lang, "broken"), true) || ""));
    const { title, caption } = board;
    fill(preview, element, title && h("b", {}, title), caption && h("p", {}, caption));
  };
  const changed = () => {
    const { kind, goal } = excerpt;
    const shared = excerpt.shared();
    outputs.show(shared);
    keepingFocus(varying, () =>
      fill(
        varying,
        kind === "puzzle" && goalField(host, excerpt, changed),
        note(kind === "puzzle" && goal === "tree" && t(lang, "treeAbout")),
        lookControls(lang, excerpt, changed),
      ),
    );
    fill(
      warnings,
      note(excerpt.wasPuzzle && kind !== "puzzle" && t(lang, `notPuzzle-${kind}`), true),
      note(excerpt.isCutDown && t(lang, "cutDown"), true),
    );
    fill(set, kind === "puzzle" && setButtons(host, excerpt));
    clearTimeout(timer);
    timer = setTimeout(() => showPreview(shared.embedded), preview.firstChild ? SETTLE_MS : 0);
  };
  left.addEventListener("abort", () => clearTimeout(timer));

  const choices = KINDS.map((kind): [Kind, string] => [kind, t(lang, kind)]);
  const kinds = segments("kind", t(lang, "kind"), choices, excerpt.kind, (kind) => {
    excerpt.kind = kind;
    changed();
  });
  const title = titleField(lang, excerpt.title, (text) => {
    excerpt.title = text;
    changed();
  });
  const side = [title, moveField(lang, excerpt, changed), varying, warnings, outputs.element, set];
  fill(
    root,
    h("div", { class: "share-stack" }, kinds, preview),
    h("div", { class: "share-stack" }, ...side),
  );
  changed();
};
