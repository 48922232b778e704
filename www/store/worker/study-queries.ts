// What the study board asks about its game. None of these changes it.
import {
  type Draft,
  type DraftEdit,
  Game,
  Study,
  type WrittenFormat,
} from "../../../pkg/full/wuziqi";
import { codedError } from "../../lib/errors";
import { using } from "../../lib/using";

export const studyQueries = {
  /** The whole tree at the cursor, with the moves that are only tried. */
  shown: (study: Study) => using(study.shown(), (game) => game.save()),
  wholeLine: (study: Study) => study.wholeLine(),
  write(study: Study, format: WrittenFormat | "renlib", isLibrary: boolean) {
    // A library's file is no place for the position that is being looked up in it.
    const isWholeLibrary = isLibrary && ["sgf", "renlib", "sgf-renlib"].includes(format);
    return using(isWholeLibrary ? study.game() : study.shown(), (game) => ({
      file: format === "renlib" ? game.writeLibrary() : game.write(format),
      losses: game.leftOut(format),
    }));
  },
  search: (study: Study, text: string) => study.search(text),
  draft: (study: Study, again: boolean) => study.draft(again),
  editDraft: (_: Study, draft: Draft, edit?: DraftEdit) => Study.editDraft(draft, edit),
  gameOfDraft(_: Study, draft: Draft) {
    const game = Game.fromDraft(draft);
    if (!game) throw codedError("damaged-save", "The draft is not of a board that can be played.");
    return using(game, (game) => game.save());
  },
};
