// Keeps the answer to a look-up in step with the board, while its index is being built.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Call } from "../../../lib/worker-client";
import { resetBy, type Scoped } from "../scoped";

export interface Index<Answer> {
  /** Changes when the index must catch up. With nothing, no look-up is wanted. */
  version(): string | undefined;
  build(progress: (share: number) => void): Call<unknown>;
  /** Changes when another answer is wanted. */
  question(): string;
  ask(): Promise<Answer>;
}

export class LookUp<Answer> {
  /** From what is indexed so far. */
  readonly answer: Scoped<Answer | undefined>;
  readonly failure: Scoped<unknown>;
  /** While the index is being built. It has a `share`, from 0 to 1, once that is worth telling. */
  readonly indexing = signal<{ share?: number } | undefined>(undefined);
  private readonly version = computed(() => this.index.version());
  private readonly question = computed(() => this.version.value && this.index.question());

  constructor(private readonly index: Index<Answer>) {
    this.answer = resetBy<Answer | undefined>(this.question, undefined);
    this.failure = resetBy<unknown>(this.version, undefined);
  }

  /** Returns the functions that end its work. */
  start(): (() => void)[] {
    let asking: Promise<unknown> = Promise.resolve();
    // One at a time: stepping through a game is faster than a large index answers.
    const keepAsking = effect(() => {
      if (!this.question.value) return;
      this.indexing.value;
      const [answer, failure] = [this.answer.current, this.failure.current];
      let isWanted = true;
      const ask = async () => {
        if (isWanted) answer.value = await this.index.ask();
      };
      asking = asking.then(ask).catch((error) => {
        failure.value = error;
      });
      return () => {
        isWanted = false;
      };
    });
    const keepBuilding = effect(() =>
      this.version.value ? untracked(() => this.build()) : undefined,
    );
    return [keepBuilding, keepAsking];
  }

  private build(): () => void {
    const failure = this.failure.current;
    let isWanted = true;
    const tell = (state?: { share?: number }) => {
      if (isWanted) this.indexing.value = state;
    };
    tell({});
    const call = this.index.build((share) => tell({ share }));
    call.result
      .catch((error) => {
        failure.value = error;
      })
      .then(() => tell());
    return () => {
      tell();
      isWanted = false;
      call.cancel();
    };
  }
}
