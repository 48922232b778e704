// The buttons that the site and embeds have in common.

import { playText as t } from "../locales/text";
import type { Action } from "../ui/buttons";
import { sideName } from "../view/names";
import type { ViewOptions } from "../view/scene";
import type { Match } from "./match";

export function undoAction(match: Match, { lang }: ViewOptions): Action {
  return { label: t(lang, "undo"), run: () => match.undo(), disabled: !match.canUndo };
}

export function redoAction(match: Match, { lang }: ViewOptions): Action {
  return { label: t(lang, "redo"), run: () => match.redo(), disabled: !match.canRedo };
}

export function passAction(match: Match, { lang }: ViewOptions): Action | undefined {
  if (match.game.options().rule !== "renju") return undefined;
  const disabled = !match.yourTurn || !match.game.details().canPass;
  return { label: t(lang, "pass"), run: () => match.play(null), disabled };
}

/** Move now while the computer takes its time, or Try again after it has failed. */
export function computerAction(match: Match, { lang }: ViewOptions): Action | undefined {
  const { computer } = match;
  if (computer.state === "slow")
    return { label: t(lang, "moveNow"), run: () => computer.moveNow() };
  if (computer.state !== "failed") return undefined;
  return { label: t(lang, "retry"), run: () => match.resume(), primary: true };
}

/** The Swap2 choices that are open now, if any are. */
export function choiceActions(match: Match, { lang, look }: ViewOptions): Action[] {
  const { phase } = match.game.details();
  if (!match.yourTurn || !phase.endsWith("chooses")) return [];
  const colours = (["black", "white"] as const).map((colour) => ({
    label: t(lang, "take", { side: sideName(lang, colour, look) }),
    run: () => match.choose(colour),
  }));
  const addTwo = { label: t(lang, "addTwo"), run: () => match.choose("add-two") };
  return phase === "second-chooses" ? [...colours, addTwo] : colours;
}
