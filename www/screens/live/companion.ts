// What a live game adds to the Play screen: its buttons, from what its session allows.
import { lang, words } from "../../locales/text";
import { commandAction } from "../../play/actions";
import type { MaybeAction } from "../../ui/button";
import { ICONS } from "../../ui/icon";
import { confirmAction } from "../../ui/modal";
import type { Companion } from "../play/companion";
import { match } from "../play/keeping";
import { continueByLink } from "./by-link";
import {
  openInvitation,
  openPhrases,
  openProfile,
  openSeatLink,
  openWatching,
  roomAction,
} from "./dialogs";
import type { LiveGame } from "./live-game";
import { presenceNote, statusOf } from "./words";

const t = words("live");
const DRAW_ICON = "M5 9h14M5 15h14";
const SPEECH_ICON = "M4 5h16v11H10l-4 4v-4H4z";

const command = (name: Parameters<typeof commandAction>[2]) =>
  commandAction(match.value, lang.value, name);

const isPlayer = (game: LiveGame) => !game.isElsewhere && match.value.view.you !== null;

function byLinkAction(): MaybeAction {
  const { view, over } = match.value;
  const label = t("continueByLink");
  const run = () => confirmAction(t("byLinkQuestion"), label, continueByLink);
  return view.you && !over && { label, run };
}

/** What the game is waiting for. */
function awaitedActions(game: LiveGame): MaybeAction[] {
  const shown = match.value;
  const { stage, isLongOutage, trouble } = game.view.value ?? {};
  if (game.isElsewhere) return [{ label: t("here"), run: () => game.show(), primary: true }];
  if (shown.can("accept")) {
    const accept = command("accept");
    return [accept && { ...accept, primary: true }, command("decline")];
  }
  const isCutOff = isLongOutage || (game.outage && game.outage !== "unreachable");
  const isStuck = (isCutOff || trouble === "behind") && !shown.over;
  // A stranger cannot be sent a link, and a room would not hear of the result.
  if (isStuck && !game.secrets.arranged) return [byLinkAction()];
  if (shown.can("withdraw")) return [command("withdraw")];
  if (shown.over || !shown.view.you) return [roomAction(game)];
  if (stage === "inviting") {
    return [{ label: t("invite"), run: () => openInvitation(game), primary: true }];
  }
  const isNameless = shown.view.players.some(({ role, name }) => role === "you" && !name);
  const isEarly = shown.game.status().moves < 2 && !shown.view.opening && !shown.over;
  return [isNameless && isEarly && { label: t("addName"), run: () => openProfile(game) }];
}

function toolActions(game: LiveGame): MaybeAction[] {
  if (!isPlayer(game)) return [];
  const takeBack = !match.value.over && command("ask-take-back");
  const draw = !match.value.over && command("offer-draw");
  const disabled = !game.view.value?.phrases.length;
  return [
    takeBack && { ...takeBack, label: t("takeBack"), icon: ICONS.undo },
    draw && { ...draw, label: t("draw"), icon: DRAW_ICON },
    { label: t("say"), icon: SPEECH_ICON, run: () => openPhrases(game), disabled },
  ];
}

/** While the game lasts, what there is to share is the way in. */
function share(game: LiveGame): boolean {
  if (match.value.over) return false;
  if (game.view.value?.stage === "inviting") openInvitation(game);
  else openWatching(game);
  return true;
}

export function companionOf(game: LiveGame): Companion {
  // An arranged game gives the names, and a seat's link would give away the key to its room.
  const isOwnGame = () => isPlayer(game) && !game.secrets.arranged;
  return {
    status: () => statusOf(game),
    actions: () => awaitedActions(game),
    tools: () => toolActions(game),
    menu: () => [
      roomAction(game),
      { label: t("watchingLink"), run: () => openWatching(game) },
      isOwnGame() && { label: t("otherDevice"), run: () => openSeatLink(game) },
      isPlayer(game) && { label: t("profile"), run: () => openProfile(game) },
    ],
    playerNote: (seat) => presenceNote(game, seat),
    share: () => share(game),
  };
}

/** For a round that is stored without its seat. */
export const withoutSeat: Companion = {
  status: () => (match.value.over ? undefined : { text: t("noSeat"), detail: t("noSeatWhy") }),
  actions: () => [byLinkAction()],
  tools: () => [],
  menu: () => [],
  playerNote: () => undefined,
  share: () => false,
};
