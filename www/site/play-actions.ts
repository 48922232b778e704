// The Play screen's buttons, from what the session allows.
import { siteText as t } from "../locales/text";
import { choiceActions, commandAction, computerAction, linkToSend } from "../play/actions";
import type { NextStep } from "../play/host";
import type { Action, MaybeAction } from "../ui/buttons";
import { ICONS } from "../ui/icons";
import { later } from "./load-later";
import type { Shell } from "./shell";

export interface PlayActions {
  /** What the game is waiting for, or the one thing to do next. */
  leading: MaybeAction[];
  /** The quiet row, of at most five. */
  tools: MaybeAction[];
}

function withIcon(icon: string, action: Action | undefined): MaybeAction {
  return action && { ...action, icon };
}

function sendAction(site: Shell): Action | undefined {
  const { match, lang } = site;
  if (!match.session.link()) return undefined;
  const unsent = match.view.awaits.kind === "sending";
  return {
    label: t(lang, unsent || match.yourTurn ? "send" : "sendAgain"),
    icon: ICONS.share,
    run: () => later(site, ({ sendLink }) => sendLink(site)),
    disabled: !linkToSend(match),
    primary: unsent,
  };
}

export function playActions(site: Shell, step?: NextStep): PlayActions {
  const { match, lang } = site;
  const command = (name: Parameters<typeof commandAction>[2], run?: () => void) =>
    commandAction(match, lang, name, run);
  const send = sendAction(site);
  const computer = computerAction(match, lang);
  const awaited = [
    ...choiceActions(match, site.view.options),
    send?.primary && send,
    computer?.primary && computer,
    ...site.features.flatMap((feature) => feature.actions?.(site) ?? []),
  ].filter((action): action is Action => Boolean(action));
  const resend = !send?.primary && send;
  const undo = withIcon(ICONS.undo, command("undo"));
  const extra = site.features.flatMap((feature) => feature.tools?.(site) ?? []);
  const newGame = { label: t(lang, "newGame"), icon: ICONS.add, run: () => site.newGame() };

  if (!match.over) {
    const hint = command("hint", () => site.hint());
    const hurry = !computer?.primary && withIcon(ICONS.next, computer);
    const resign = command("resign", () => later(site, ({ askToResign }) => askToResign(site)));
    const tools = [
      undo,
      resend || withIcon(ICONS.redo, command("redo")),
      hurry || withIcon(ICONS.hint, hint),
      ...extra,
      newGame,
      resign && { ...resign, icon: ICONS.flag, destructive: true },
    ];
    return { leading: awaited, tools };
  }

  const again = command(match.can("rematch") ? "rematch" : "play-again", () => site.playAgain());
  const offered = step?.label && step.run ? { label: step.label, run: step.run } : undefined;
  const next = awaited.some((action) => action.primary) ? undefined : (offered ?? again);
  const tools = [
    undo && !undo.disabled && undo,
    { label: t(lang, "review"), icon: ICONS.review, run: () => site.openWithGame("review") },
    resend || { label: t(lang, "share"), icon: ICONS.share, run: () => site.shareMatch() },
    next !== again && withIcon(ICONS.again, again),
    ...extra,
    newGame,
  ];
  return { leading: [...awaited, next && { ...next, primary: true }], tools };
}
