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

interface Tone {
  pitch: number;
  loudness: number;
  /** In seconds, as is the delay. */
  length: number;
  delay?: number;
}

/** Starts the audio for a moment. A context that is left running keeps the hardware awake. */
export function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  clearTimeout(sleep);
  sleep = setTimeout(() => audio?.suspend(), 1500);
  return audio;
}

/** Each fades quickly. A page that has not been touched would save them all up for later. */
export function playTones(tones: Tone[]) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  try {
    const context = wakeAudio();
    for (const { pitch, loudness, length, delay = 0 } of tones) {
      const start = context.currentTime + delay;
      const tone = new OscillatorNode(context, { frequency: pitch });
      const volume = new GainNode(context);
      volume.gain
        .setValueAtTime(loudness, start)
        .exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  } catch {
    // Without audio, the game is simply silent.
  }
}

/** The soft knock of a stone on wood, if sound is turned on. */
export function stoneSound() {
  if (!settings.value.sound) return;
  playTones([
    { pitch: 330, loudness: 0.3, length: 0.09 },
    { pitch: 1500 + Math.random() * 200, loudness: 0.12, length: 0.03 },
  ]);
}
