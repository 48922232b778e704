// An embed's `mode="play"`: a match of its own, in the same session as the site's.
import { weightsAreMissing } from "../engine/client";
import { playText, embedText as t } from "../locales/text";
import { DEFAULT_LEVEL, TOP_LEVEL } from "../play/computer";
import { changesSession, Match } from "../play/match";
import type { MaybeAction } from "../ui/buttons";
import type { Markup, Scene } from "../view/scene";
import { Game, type Seat, Session, type Terms } from "../wasm/play";
import { blaming, readChoice, readOptions } from "./attributes";
import { uncropIfHidden, withoutMarks } from "./markup";
import type { EmbedStage, Mode, Stage } from "./mode";
import { PlayMode } from "./play-mode";
import { embedStore } from "./saving";

export { loadPlay as load } from "../wasm/play";

const LEVELS = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => `${level}`);

/** The game of a board that has no more than rules and moves. */
export function readPlainGame(element: Element): Game {
  return blaming(element, () => {
    const game = new Game(readOptions(element));
    const moves = element.getAttribute("moves")?.trim();
    if (moves) game.setMoves(moves);
    return game;
  });
}

/** The reader takes the side that is to move when the board appears. */
function termsFor(element: Element, you: Seat): Terms {
  const opponent = readChoice(element, "opponent", ["human", "computer"], "human");
  const level = Number(readChoice(element, "level", LEVELS, `${DEFAULT_LEVEL}`));
  return {
    opponent: opponent === "computer" ? { kind: "computer", you, level } : { kind: "human" },
  };
}

export interface Start {
  save: string;
  /** The author's marks, which show at the starting position, and her crop. */
  markup?: Markup;
}

/** `enter` makes a mode the element's own. Restart enters another. */
export function startMatch(
  element: Element,
  stage: EmbedStage,
  start: Start,
  enter: (make: () => Mode) => void,
  resumesSaved = true,
) {
  const game = Game.load(start.save);
  const saved = element.hasAttribute("save") ? embedStore(element, start.save) : undefined;
  const terms = termsFor(element, game.details().seat);
  const match = new Match(new Session((resumesSaved && saved?.read()) || game, terms));
  let isSafe = true;
  const keep = () => {
    isSafe = saved?.write(match.game) ?? true;
  };
  keep();
  match.listen((event) => changesSession(event) && keep());

  const { markup } = start;
  const marked: Stage = {
    view: stage.view,
    announce: (text) => stage.announce(text),
    emit: (type, detail) => stage.emit(type, detail),
    show(scene: Scene) {
      const isAtStart = match.game.moves() === game.moves();
      const shown = isAtStart ? markup : markup && withoutMarks(markup);
      stage.show(uncropIfHidden({ ...scene, markup: shown }, game.status().moves));
    },
    present(status: string, actions: MaybeAction[]) {
      const { lang } = stage.view.options;
      const lacksWeights = weightsAreMissing() && element.hasAttribute("opponent");
      const remarks = [!isSafe && t(lang, "notSaved"), lacksWeights && playText(lang, "noWeights")];
      stage.remark = remarks.filter(Boolean).join(" ");
      stage.present(status, actions);
    },
  };
  const adjust = () => {
    const you = match.view.you ?? match.game.details().seat;
    const next = new Session(match.game, termsFor(element, you));
    if (next.view().level !== match.view.level) match.replace(next);
  };
  const reset = () => startMatch(element, stage, start, enter, false);
  enter(() => Object.assign(new PlayMode(marked, match, reset), { adjust }));
}
