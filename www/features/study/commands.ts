// All that the toolbar and its menu offer. The toolbar holds the commonest, and the menu them all.
import { type Key, playText, studyText as t, withMessages } from "../../locales/text";
import type { Action } from "../../ui/buttons";
import type { Edit, EditKind } from "../../wasm/full";
import { openDetails } from "../games/details";
import type { Controller } from "./controller";
import { openExport } from "./export";
import { openNewBoard } from "./new-board";
import { currentNode, cursorRow } from "./position";

export interface Command extends Action {
  /** For one that stays on until it is used again. */
  pressed?: boolean;
}

export type Commands = ReturnType<typeof commandsOf>;

export function commandsOf(state: Controller) {
  const { site, game: kept } = state;
  const { view, game, options } = state.position;
  const { lang } = options;
  const row = view.rows[cursorRow(view)];
  const step = currentNode(view)?.step;
  const command = (key: Key<"study">, run: () => unknown, can = true): Command => ({
    label: t(lang, key),
    run: () => Promise.resolve(run()).catch((error) => site.complain(error)),
    disabled: !can,
  });
  const editing = (key: Key<"study">, edit: Edit, can = true) =>
    command(key, () => state.edit(edit), can);
  const history = (kind: "undo" | "redo", what: EditKind | null) =>
    editing(what ? `${kind}-${what}` : kind, { kind }, what !== null);

  const share = async () => site.share(await kept.query("wholeGame"));
  const print = async () => {
    const { openScoreSheet } = await withMessages(lang, import("../../screens/share/score-sheet"));
    await openScoreSheet({ save: await kept.query("wholeGame") });
  };
  const coach = async () => {
    const { black, white } = view.summary;
    const save = await kept.query("wholeLine");
    return site.open("review", { save, black: black || undefined, white: white || undefined });
  };
  const hasMoves = view.rows.some(({ node }) => node.step.kind === "play");

  return {
    undo: history("undo", view.undo),
    redo: history("redo", view.redo),
    promote: editing("promote", { kind: "promote" }, !view.onMainLine),
    earlier: editing("earlier", { kind: "reorder", later: false }, Boolean(row?.before.length)),
    later: editing("later", { kind: "reorder", later: true }, Boolean(row?.after.length)),
    replace: {
      ...command("replace", () => state.toggleReplacing(), step?.kind === "play"),
      pressed: state.replacing,
    },
    remove: editing("remove", { kind: "remove" }, step?.kind !== "start"),
    truncate: editing("truncate", { kind: "truncate" }, view.next.length > 0),
    pass: game.details().canPass && { label: playText(lang, "pass"), run: () => state.play(null) },
    toMainLine: command("toMainLine", () => state.browse({ kind: "main-line" }), !view.onMainLine),
    type: {
      ...command("typeMoves", () => state.togglePrompt("type")),
      pressed: state.prompt === "type",
    },
    search: {
      ...command("searchComments", () => state.togglePrompt("search")),
      pressed: state.prompt === "search",
    },
    rotate: editing("rotate", { kind: "rotate" }),
    mirror: editing("mirror", { kind: "mirror" }),
    setUp: command("editPosition", () => state.setUp(false)),
    setUpAgain: view.hasSetUp && command("editAgain", () => state.setUp(true)),
    details: command("details", () => openDetails(site, kept, () => state.refresh())),
    coach: command("coachReview", coach, hasMoves),
    share: command("share", share),
    print: command("print", print),
    export: command("export", () => openExport(lang, kept)),
    newBoard: command("newBoard", () => openNewBoard(site, view.summary)),
    open: command("openRecord", () => site.open("open")),
    playFromHere: command(
      "playFromHere",
      () => site.playFrom(view.position),
      !game.status().result,
    ),
  };
}
