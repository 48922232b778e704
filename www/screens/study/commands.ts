// All that the toolbar and its menu offer. The toolbar holds the commonest, and the menu them all.
import { type Key, words } from "../../locales/text";
import type { Action } from "../../ui/button";
import { confirmAction } from "../../ui/modal";
import { open } from "../../ui/navigation";
import { complain, onDemand } from "../../ui/notice";
import type { Edit } from "../../wasm/full";
import { openDetails } from "../games/details";
import { askPlayFrom } from "../play/open-dialogs";
import { startEditing, unfinished } from "./editor/state";
import { drill } from "./explorer/drill";
import { openExport } from "./export";
import { openNewBoard } from "./new-board";
import {
  browse,
  currentNode,
  edit,
  game,
  isOver,
  isReplacing,
  line,
  move,
  prompt,
  record,
  togglePrompt,
  toggleReplacing,
  view,
} from "./state";
import { playText, t } from "./words";

const gamesText = words("games");

function command(key: Key<"study">, run: () => unknown, can: unknown = true): Action {
  return { label: t(key), run: () => Promise.resolve(run()).catch(complain), disabled: !can };
}

function editing(key: Key<"study">, change: Edit, can: unknown = true): Action {
  return command(key, () => edit(change), can);
}

function setUp(again: boolean) {
  if (!unfinished.value) return startEditing(again);
  confirmAction(t("replaceDraft"), t("discard"), () => startEditing(again));
}

async function share() {
  const save = await record.value.query("shown");
  return onDemand(import("../share/dialog"), ({ openShare }) => openShare({ save }));
}

async function print() {
  const save = await record.value.query("shown");
  return onDemand(import("../share/score-sheet"), ({ openScoreSheet }) => openScoreSheet({ save }));
}

async function reviewWithCoach() {
  const { black, white } = view.value.row;
  const save = await record.value.query("wholeLine");
  open("review", { save, black: black || undefined, white: white || undefined });
}

export function commands() {
  const { rows, cursor, undo, redo, next, onMainLine, hasSetUp, original } = view.value;
  const { kind } = currentNode.value.step;
  const hasMoves = rows.some(({ node }) => node.step.kind === "play");
  const canPass = game.value.details().canPass;
  const prompting = (key: Key<"study">, which: "type" | "search") => ({
    ...command(key, () => togglePrompt(which)),
    pressed: prompt.value === which,
  });
  const openOriginal = () => original && open("study", { params: { game: original } });
  return {
    undo: editing(undo ? `undo-${undo}` : "undo", { kind: "undo" }, undo),
    redo: editing(redo ? `redo-${redo}` : "redo", { kind: "redo" }, redo),
    promote: editing("promote", { kind: "promote" }, !onMainLine),
    earlier: editing("earlier", { kind: "reorder", later: false }, rows[cursor]?.before.length),
    later: editing("later", { kind: "reorder", later: true }, rows[cursor]?.after.length),
    replace: {
      ...command("replace", toggleReplacing, kind === "play"),
      pressed: isReplacing.value,
    },
    remove: editing("remove", { kind: "remove" }, kind !== "start"),
    truncate: editing("truncate", { kind: "truncate" }, next.length),
    pass: canPass && { label: playText("pass"), run: () => move({ kind: "pass" }) },
    toMainLine: command("toMainLine", () => browse({ kind: "main-line" }), !onMainLine),
    type: prompting("typeMoves", "type"),
    search: prompting("searchComments", "search"),
    rotate: editing("rotate", { kind: "rotate" }),
    mirror: editing("mirror", { kind: "mirror" }),
    setUp: command("editPosition", () => setUp(false)),
    setUpAgain: hasSetUp && command("editAgain", () => setUp(true)),
    details: command("details", () => openDetails(record.value)),
    original: original ? { label: gamesText("openEditedCopy"), run: openOriginal } : undefined,
    coach: command("coachReview", reviewWithCoach, hasMoves),
    share: command("share", share),
    print: command("print", print),
    export: command("export", openExport),
    newBoard: command("newBoard", openNewBoard),
    open: command("openRecord", () => open("open")),
    playFromHere: command(
      "playFromHere",
      () => askPlayFrom(drill.value?.shown?.save ?? line.value),
      !isOver.value,
    ),
  };
}
