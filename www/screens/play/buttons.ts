// The Play screen's buttons, from what the session allows.
import { lang, words } from "../../locales/text";
import { choiceActions, commandAction, computerAction, linkToSend } from "../../play/actions";
import type { Match } from "../../play/match";
import type { Action, MaybeAction } from "../../ui/button";
import { ICONS } from "../../ui/icon";
import { onDemand } from "../../ui/notice";
import { hint } from "./aids";
import { companion } from "./companion";
import type { NextStep } from "./next-step";
import { askToResign, newGame, shareMatch } from "./open-dialogs";
import { boardOptions, openWithGame, playAgain } from "./state";

const t = words("site");

export interface PlayButtons {
  /** What the game is waiting for, or the one thing to do next. */
  leading: MaybeAction[];
  /** The quiet row, of at most five. */
  tools: MaybeAction[];
}

function withIcon(icon: string, action: Action | undefined): MaybeAction {
  return action && { ...action, icon };
}

function sendAction(shown: Match): Action | undefined {
  if (!shown.session.link()) return undefined;
  const unsent = shown.view.awaits.kind === "sending";
  return {
    label: t(unsent || shown.yourTurn ? "send" : "sendAgain"),
    icon: ICONS.share,
    run: () => onDemand(import("../live/by-link"), ({ sendLink }) => sendLink()),
    disabled: !linkToSend(shown),
    primary: unsent,
  };
}

export function playButtons(shown: Match, step?: NextStep): PlayButtons {
  const command = (name: Parameters<typeof commandAction>[2], run?: () => void) =>
    commandAction(shown, lang.value, name, run);
  const send = sendAction(shown);
  const computer = computerAction(shown, lang.value);
  const awaited = [
    ...choiceActions(shown, boardOptions.value),
    send?.primary && send,
    computer?.primary && computer,
    ...(shown.remark?.actions?.(lang.value) ?? []),
    ...(companion.value?.actions() ?? []),
  ].filter((action): action is Action => Boolean(action));
  const resend = !send?.primary && send;
  const undo = withIcon(ICONS.undo, command("undo"));
  const lastTools = [
    ...(companion.value?.tools() ?? []),
    { label: t("newGame"), icon: ICONS.add, run: newGame },
  ];

  if (!shown.over) {
    const hurry = !computer?.primary && withIcon(ICONS.next, computer);
    const advise = command("hint", () => hint(shown));
    const resign = command("resign", askToResign);
    const tools = [
      undo,
      resend || withIcon(ICONS.redo, command("redo")),
      hurry || withIcon(ICONS.hint, advise),
      ...lastTools,
      resign && { ...resign, icon: ICONS.flag, destructive: true },
    ];
    return { leading: awaited, tools };
  }

  const again = command(shown.can("rematch") ? "rematch" : "play-again", () => playAgain());
  const offered = step?.label && step.run ? { label: step.label, run: step.run } : undefined;
  const next = awaited.some((action) => action.primary) ? undefined : (offered ?? again);
  const tools = [
    undo && !undo.disabled && undo,
    { label: t("review"), icon: ICONS.review, run: () => openWithGame("review") },
    resend || { label: t("share"), icon: ICONS.share, run: shareMatch },
    next !== again && withIcon(ICONS.again, again),
    ...lastTools,
  ];
  return { leading: [...awaited, next && { ...next, primary: true }], tools };
}
