// Tells a player who is looking elsewhere that the game needs them: a sound, and the tab's title.
import { playText, liveText as t } from "../../locales/text";
import type { PlayHost } from "../../play/host";
import type { LiveGame } from "./live-game";
import { readPreferences } from "./stored";

const NOTES_HZ = [660, 880];
const NOTE_APART_S = 0.09;
const NOTE_LENGTH_S = 0.25;
const LOUDNESS = 0.12;

let audio: AudioContext | undefined;

/** A page that has not been touched may make no sound, and would save it all up for later. */
function chime() {
  if (!readPreferences().sound || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  const context = audio;
  context.resume().catch(() => {});
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = context.currentTime + index * NOTE_APART_S;
    const end = start + NOTE_LENGTH_S;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
    // A running context keeps the audio hardware awake.
    if (index === NOTES_HZ.length - 1) tone.onended = () => context.suspend();
  }
}

function situationOf({ match, view }: LiveGame) {
  const isPlaying = view.stage === "playing" && !view.isElsewhere;
  const proposal = match?.view.proposal;
  return {
    stage: view.stage,
    isPlaying,
    round: match?.view.sharedId,
    revision: match?.revision,
    isToMove: isPlaying && Boolean(match?.yourTurn),
    isAsked: isPlaying && Boolean(match?.can("accept")),
    hasAsked: isPlaying && Boolean(proposal && proposal.by === match?.view.you),
    isOver: isPlaying && Boolean(match?.over),
  };
}
type Situation = ReturnType<typeof situationOf>;

function callFor({ isAsked, isToMove, isOver }: Situation) {
  if (isAsked) return "asked";
  if (isOver) return "over";
  return isToMove ? "move" : undefined;
}

function callText({ lang }: PlayHost, call: "asked" | "over" | "move"): string {
  return call === "move" ? playText(lang, "yourMove") : t(lang, `call-${call}`);
}

export function drawAttention(host: PlayHost, game: LiveGame) {
  let before = situationOf(game);
  /** A result is marked only until the player has seen it. */
  let isUnseen = false;

  const markTitle = () => {
    const call = callFor(before);
    isUnseen &&= document.hidden;
    const isMarked = call && (call !== "over" || isUnseen);
    if (game.match) host.markTitle(isMarked ? callText(host, call) : undefined);
  };

  const tell = (now: Situation) => {
    const { lang } = host;
    const call = callFor(now);
    const hasJoined = before.stage === "inviting" && now.stage === "playing";
    const isSamePosition = now.round === before.round && now.revision === before.revision;
    const isNews = call !== callFor(before) && !(before.isOver && now.isOver && !now.isAsked);
    const isCalled = before.isPlaying && call && isNews && !game.isActing;
    if (hasJoined || isCalled) chime();
    if (hasJoined) game.mention("joined");
    if (before.hasAsked && now.isPlaying && !now.hasAsked && isSamePosition) {
      game.mention("declined");
    }
    if (!isCalled) return;
    isUnseen = true;
    const back = { label: t(lang, "toGame"), run: () => host.close() };
    if (host.screen) host.notify(callText(host, call), back);
  };

  game.listeners.add(() => {
    const now = situationOf(game);
    tell(now);
    before = now;
    markTitle();
  });
  const signal = game.closed;
  document.addEventListener("visibilitychange", markTitle, { signal });
  signal.addEventListener("abort", () => game.match && host.markTitle(undefined));
  markTitle();
}
