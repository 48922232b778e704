import { type Job, startJob } from "../engine/client";
import type { SearchResult, Swap2Result } from "../engine/results";
import { messageOf } from "../lib/errors";
import type { Action, Game } from "../wasm/slim";

export const TOP_LEVEL = 7;
export const DEFAULT_LEVEL = 2;

/** An answer that came sooner would seem to be part of the player's own move. */
const PAUSE_MS = 200;
/** Up to this level answers are quick, and Move now would only flicker, unless one is delayed. */
const TOP_QUICK_LEVEL = 5;
const SLOW_MS = 500;

type Answer = SearchResult | Swap2Result;

interface Question {
  level: number;
  /** How long its clock lets it think. */
  budgetMs: number | null;
}

function actionsOf(answer: Answer, game: Game): Action[] {
  if (!("choice" in answer)) return [answer.move ? { place: answer.move } : "pass"];
  // Having taken a colour, it is asked for its move like any other.
  if (answer.choice !== "place") return [{ choose: answer.choice }];
  const stones = answer.stones.map((point): Action => ({ place: point }));
  return game.opening()?.step === "choose" ? [{ choose: "add-two" }, ...stones] : stones;
}

/** One computer player's thinking. After `stop`, no answer to an earlier question arrives. */
export class Computer {
  state: "idle" | "thinking" | "slow" | "failed" = "idle";
  failure = "";
  private job?: Job<Answer>;
  private timer?: ReturnType<typeof setTimeout>;
  private budgetTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onState: (failed: boolean) => void) {}

  async think(game: Game, { level, budgetMs }: Question, deliver: (actions: Action[]) => void) {
    this.stop();
    const kind = game.opening() ? "swap2" : "search";
    const job = startJob<Answer>(kind, game, { level });
    this.job = job;
    this.state = level > TOP_QUICK_LEVEL ? "slow" : "thinking";
    this.timer = setTimeout(() => {
      this.state = "slow";
      this.onState(false);
    }, SLOW_MS);
    if (budgetMs !== null) this.budgetTimer = setTimeout(() => job.finishNow(), budgetMs);
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const [answer] = await Promise.all([job.result, pause]);
      if (this.job !== job || !answer) return;
      this.stop();
      deliver(actionsOf(answer, game));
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
    clearTimeout(this.budgetTimer);
    this.job?.cancel();
    this.job = undefined;
    this.state = "idle";
  }
}
