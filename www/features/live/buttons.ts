// The buttons of a live game, from what its session allows.
import { randomId } from "../../library/revision";
import { liveText as t } from "../../locales/text";
import { commandAction } from "../../play/actions";
import type { PlayHost } from "../../play/host";
import type { MaybeAction } from "../../ui/buttons";
import { confirmAction } from "../../ui/dialog";
import { ICONS } from "../../ui/icons";
import { type Game, type Seat, Session } from "../../wasm/play";
import { openInvitation, openPhrases, openProfile, openWatching } from "./dialogs";
import type { LiveGame } from "./live-game";

const DRAW_ICON = "M5 9h14M5 15h14";
const SPEECH_ICON = "M4 5h16v11H10l-4 4v-4H4z";

/** Goes on from a position with a link for every move, which needs no relay. */
export function beginByLink(host: PlayHost, board: Game, you: Seat) {
  const opponent = { kind: "link", you, series: randomId(), round: 1, shared: null } as const;
  host.begin(new Session(board, { opponent }));
}

function continueByLink(host: PlayHost): MaybeAction {
  const { lang, match } = host;
  const { you } = match.view;
  if (!you || match.over) return undefined;
  const label = t(lang, "continueByLink");
  const begin = () => beginByLink(host, match.game, you);
  return { label, run: () => confirmAction(lang, t(lang, "byLinkQuestion"), label, begin) };
}

/** What the game is waiting for. */
export function awaitedActions(host: PlayHost, game: LiveGame): MaybeAction[] {
  const { lang, match } = host;
  const { stage, isElsewhere, isLongOutage, trouble } = game.view;
  if (isElsewhere) return [{ label: t(lang, "here"), run: () => game.takeSeat(), primary: true }];
  if (match.can("accept")) {
    const accept = commandAction(match, lang, "accept");
    return [accept && { ...accept, primary: true }, commandAction(match, lang, "decline")];
  }
  if (isLongOutage || trouble === "behind") return [continueByLink(host)];
  if (stage === "inviting") {
    return [{ label: t(lang, "invite"), run: () => openInvitation(host, game), primary: true }];
  }
  const isNameless = match.view.players.some(({ role, name }) => role === "you" && !name);
  const isEarly = match.game.status().moves < 2 && !match.view.opening && !match.over;
  const run = () => openProfile(host, game);
  return [isNameless && isEarly && { label: t(lang, "addName"), run }];
}

export function toolActions(host: PlayHost, game: LiveGame): MaybeAction[] {
  const { lang, match } = host;
  const { side, phrases, isElsewhere } = game.view;
  if (!side || isElsewhere) return [];
  const takeBack = !match.over && commandAction(match, lang, "ask-take-back");
  const draw = !match.over && commandAction(match, lang, "offer-draw");
  const say = () => openPhrases(host, game);
  return [
    takeBack && { ...takeBack, label: t(lang, "takeBack"), icon: ICONS.undo },
    draw && { ...draw, label: t(lang, "draw"), icon: DRAW_ICON },
    { label: t(lang, "say"), icon: SPEECH_ICON, run: say, disabled: phrases.length === 0 },
  ];
}

export function menuActions(host: PlayHost, game: LiveGame): MaybeAction[] {
  const { lang } = host;
  const { side, isElsewhere } = game.view;
  const isPlayer = side !== null && !isElsewhere;
  return [
    { label: t(lang, "watchingLink"), run: () => openWatching(host, game) },
    isPlayer && { label: t(lang, "profile"), run: () => openProfile(host, game) },
  ];
}
