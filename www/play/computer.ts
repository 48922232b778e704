import { type Job, startJob } from "../engine/client";
import type { SearchResult, Swap2Result } from "../engine/results";
import { messageOf } from "../lib/errors";
import type { Game } from "../wasm/slim";

export const TOP_LEVEL = 7;
export const DEFAULT_LEVEL = 2;

/** An answer that came sooner would seem to be part of the player's own move. */
const PAUSE_MS = 200;
/** Up to this level answers are quick, and Move now would only flicker, unless one is delayed. */
const TOP_QUICK_LEVEL = 5;
const SLOW_MS = 500;

export type Answer = SearchResult | Swap2Result;

/** One computer player's thinking. After `stop`, no answer to an earlier question arrives. */
export class Computer {
  state: "idle" | "thinking" | "slow" | "failed" = "idle";
  failure = "";
  private job?: Job<Answer>;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onState: (failed: boolean) => void) {}

  async think(game: Game, level: number, deliver: (answer: Answer) => void) {
    this.stop();
    const kind = game.details().phase === "play" ? "search" : "swap2";
    const job = startJob<Answer>(kind, game, { level });
    this.job = job;
    this.state = level > TOP_QUICK_LEVEL ? "slow" : "thinking";
    this.timer = setTimeout(() => {
      this.state = "slow";
      this.onState(false);
    }, SLOW_MS);
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const [answer] = await Promise.all([job.result, pause]);
      if (this.job !== job || !answer) return;
      this.stop();
      deliver(answer);
    } catch (error) {
      if (this.job === job) this.fail(messageOf(error));
    }
  }

  fail(reason: string) {
    this.stop();
    this.state = "failed";
    this.failure = reason;
    this.onState(true);
  }

  moveNow() {
    this.job?.finishNow();
  }

  stop() {
    clearTimeout(this.timer);
    this.job?.cancel();
    this.job = undefined;
    this.state = "idle";
  }
}
