// Puts the first game on the board, and sets up all that follows the game from then on.
import { effect, signal, untracked } from "@preact/signals";
import { workerSettings } from "../../engine/client";
import { lang, words } from "../../locales/text";
import { dialogs } from "../../ui/dialogs";
import { visit } from "../../ui/navigation";
import { notify } from "../../ui/notice";
import { usualRule } from "../../ui/settings";
import { Game } from "../../wasm/play";
import { startAids } from "./aids";
import { currentId, findSession, match, startKeeping, updateSession } from "./keeping";
import { usualLevel } from "./opponents";
import { countResult } from "./results";
import { giveFeedback } from "./sound";
import { againstComputer, dropLinkNotices, followMatch } from "./state";
import { noteChoice } from "./tips";

const t = words("play");

/** The computer and a clock that may stop wait while anything covers the board. */
function pauseOutOfSight() {
  const isHidden = signal(document.hidden);
  document.addEventListener("visibilitychange", () => {
    isHidden.value = document.hidden;
  });
  effect(() => {
    const { value: shown } = match;
    const isTimed = untracked(() => shown.view.clock !== null);
    const isCovered = visit.value.screen || dialogs.value.length > 0;
    if (isCovered || (isTimed && isHidden.value)) shown.pause();
    else shown.resume();
  });
}

/** An unfinished game has been helped once Study or the review has had it. */
function noteAnalysis() {
  const { screen, params } = visit.value;
  const id = params.game;
  if (!id || (screen !== "study" && screen !== "review")) return;
  untracked(() => {
    if (id === currentId()) return match.value.act("aid");
    const session = findSession(id);
    const actor = session?.view().actor;
    const [event] = (actor && session.apply(actor, "aid", Date.now())) || [];
    if (session && event?.type === "noted") updateSession(id, session);
  });
}

/** A computer that lacks its network plays below its level, so beating it is no clean win. */
function noteMissingWeights() {
  let hasTold = false;
  workerSettings.onNoWeights = () => {
    if (match.value.view.awaits.kind === "computer") match.value.act("aid");
    if (!hasTold) notify(t("noWeights"));
    hasTold = true;
  };
}

function leaveLastGame() {
  dropLinkNotices();
  // The way back to an analysis belongs to the game that was played from it.
  const { screen, from } = visit.value;
  if (!screen && from) visit.value = { ...visit.value, from: undefined };
}

export function firstGame() {
  return againstComputer(new Game({ rule: usualRule(lang.value) }), usualLevel(), "first");
}

export function startPlay() {
  startKeeping(firstGame);
  followMatch((shown, event) => {
    if (!event) leaveLastGame();
    else giveFeedback(event, shown.view);
    if (!event || event.type === "ended") countResult(shown);
    noteChoice(shown, event);
  });
  startAids();
  pauseOutOfSight();
  effect(noteAnalysis);
  noteMissingWeights();
}
