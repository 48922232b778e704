// What the game does to the ear and to the hand.
import { settings } from "../../ui/settings";
import type { SessionEvent, SessionView } from "../../wasm/play";

/** Milliseconds on, off and on again. */
const PATTERNS = { stone: [8], lowTime: [15, 80, 15], won: [25, 60, 25, 60, 50], ended: [45] };

export function vibrate(pattern: keyof typeof PATTERNS) {
  // A browser refuses, with a warning, until the page has been touched.
  const isAllowed = settings.value.vibration && navigator.userActivation?.hasBeenActive;
  if (isAllowed) navigator.vibrate?.(PATTERNS[pattern]);
}

/** A knock and a light vibration for a stone, and a longer vibration for the end of a game. */
export function giveFeedback(event: SessionEvent, { you }: SessionView) {
  if (event.type === "moved") {
    vibrate("stone");
    if (event.point) stoneSound();
  } else if (event.type === "ended") {
    const { winner } = event.ending;
    vibrate(winner && winner === (you ?? winner) ? "won" : "ended");
  }
}

let audio: AudioContext | undefined;
let sleep: ReturnType<typeof setTimeout> | undefined;

/** The soft knock of a stone on wood: two quickly fading tones, if sound is turned on. */
export function stoneSound() {
  if (!settings.value.sound) return;
  try {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
    const now = audio.currentTime;
    for (const [pitch, loudness, length] of [
      [330, 0.3, 0.09],
      [1500 + Math.random() * 200, 0.12, 0.03],
    ] as const) {
      const tone = new OscillatorNode(audio, { frequency: pitch });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(loudness, now).exponentialRampToValueAtTime(0.001, now + length);
      tone.connect(volume).connect(audio.destination);
      tone.start(now);
      tone.stop(now + length);
    }
    // A running context keeps the audio hardware awake.
    clearTimeout(sleep);
    sleep = setTimeout(() => audio?.suspend(), 1500);
  } catch {
    // Without audio, the game is simply silent.
  }
}
