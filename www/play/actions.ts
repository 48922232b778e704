// Buttons for what a session's view lists, the same on the site and in an embed.
import type { Lang } from "../lib/i18n";
import { wordsIn } from "../locales/text";
import type { Action } from "../ui/button";
import { sideName } from "../view/names";
import type { ViewOptions } from "../view/scene";
import type { ChoiceName, Command } from "../wasm/play";
import type { Match } from "./match";

const t = wordsIn("play");

/** The commands that the page gives by itself, with no button. */
type Automatic = "call-time" | "pause" | "resume" | "aid";

/** Disabled while the command is unavailable, and absent if this match never has it. */
export function commandAction(
  match: Match,
  lang: Lang,
  command: Exclude<Command, Automatic>,
  run: () => void = () => match.act(command),
): Action | undefined {
  const disabled = !match.can(command);
  if (disabled && !match.view.unavailable.includes(command)) return undefined;
  return { name: command, label: t(lang, command), run, disabled };
}

/** Move now while the computer takes its time, or Try again after it has failed. */
export function computerAction(match: Match, lang: Lang): Action | undefined {
  const { computer } = match;
  if (computer.state === "slow") {
    return { name: "move-now", label: t(lang, "moveNow"), run: () => computer.moveNow() };
  }
  if (computer.state !== "failed") return undefined;
  return { label: t(lang, "retry"), run: () => match.resume(), primary: true };
}

export function choiceLabel(choice: ChoiceName, { lang, look }: ViewOptions): string {
  if (typeof choice === "number") return `${choice}`;
  if (choice === "add-two" || choice === "offer") return t(lang, `choose-${choice}`);
  return t(lang, "take", { side: sideName(lang, choice, look) });
}

/** The opening's choices that are open now, if any are. */
export function choiceActions(match: Match, options: ViewOptions): Action[] {
  return match.view.actions.flatMap((action) => {
    if (typeof action !== "object" || !("choose" in action)) return [];
    return { label: choiceLabel(action.choose, options), run: () => match.act(action) };
  });
}

/** The link that may be sent to the friend now. Once it has gone, act on `{ send }` with it. */
export function linkToSend({ view }: Match): string | undefined {
  return view.actions.find((action) => typeof action === "object" && "send" in action)?.send;
}
