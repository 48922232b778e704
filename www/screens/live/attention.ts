// Tells a player who is looking elsewhere that a game needs them: a sound, the tab's title, a notice.
import { words } from "../../locales/text";
import { liveSettings } from "../../store/things/live";
import { attention, goToPlay, visit } from "../../ui/navigation";
import { notify, warn } from "../../ui/notice";
import type { SessionEvent, SessionView } from "../../wasm/play";
import { opponentName } from "../play/describe";
import { playTones, wakeAudio } from "../play/sound";
import type { LiveGame } from "./live-game";
import { friendsName } from "./words";

const t = words("live");
const playWords = words("play");
const CHIME = [
  { pitch: 660, loudness: 0.12, length: 0.25 },
  { pitch: 880, loudness: 0.12, length: 0.25, delay: 0.09 },
];

type Call = "asked" | "over" | "move";

interface Standing {
  call?: Call;
  isInviting?: boolean;
  /** Takes away the warning that a clock is running out of sight. */
  dropWarning?: () => void;
}

const standings = new Map<LiveGame, Standing>();

function callOf({ actions, ending, awaits }: SessionView): Call | undefined {
  if (actions.includes("accept")) return "asked";
  if (ending) return "over";
  return awaits.kind === "you" ? "move" : undefined;
}

function isNews(call: Call, events: SessionEvent[]): boolean {
  if (call === "over") return events.some(({ type }) => type === "ended");
  return events.some(({ type }) => call === "asked" || type !== "noted");
}

const textOf = (call: Call) => (call === "move" ? playWords("yourMove") : t(`call-${call}`));

export function chime() {
  if (liveSettings.peek().sound) playTones(CHIME);
}

/** A result is marked only until the player has seen it. */
function markTitle() {
  for (const standing of standings.values()) {
    if (standing.call === "over" && !document.hidden) standing.call = undefined;
  }
  const call = [...standings.values()].find((standing) => standing.call)?.call;
  attention.value = call && textOf(call);
}

/** Call it whenever the game has changed, or has come onto the board or left it. */
export function drawAttention(game: LiveGame, events: SessionEvent[]) {
  const view = game.round.peek()?.view();
  if (!view?.you || game.isElsewhere) return forgetAttention(game);
  const standing = standings.get(game) ?? {};
  standings.set(game, standing);
  const isInviting = game.view.peek()?.stage === "inviting";
  const hasJoined = standing.isInviting && !isInviting;
  const call = isInviting ? undefined : callOf(view);
  const isCalled = call && isNews(call, events);
  standing.isInviting = isInviting;
  const isSeenResult = call === "over" && !isCalled && standing.call !== "over";
  standing.call = isSeenResult ? undefined : call;
  markTitle();

  const run = () => {
    game.show();
    goToPlay();
  };
  const back = { label: t("toGame"), run };
  const name = opponentName(view);
  if (view.clock && !view.ending && !isInviting && !game.isOnBoard) {
    standing.dropWarning ??= warn(t("stillRunning", { name }), back);
  } else {
    standing.dropWarning?.();
    standing.dropWarning = undefined;
  }
  if (!isCalled && !hasJoined) return;
  chime();
  if (game.isOnBoard && !visit.peek().screen) return;
  notify(
    isCalled ? t("called", { name, call: textOf(call) }) : t("joined", { name: friendsName(view) }),
    back,
  );
}

export function forgetAttention(game: LiveGame) {
  standings.get(game)?.dropWarning?.();
  standings.delete(game);
  markTitle();
}

document.addEventListener("visibilitychange", markTitle);
// Safari lets a page make a sound later only if it has started its audio within a tap.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => liveSettings.peek().sound && wakeAudio(), true);
}
