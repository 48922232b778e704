// Keeps the answer to a look-up in step with the board, while its index is being built.
import type { Call } from "../../lib/worker-client";

/** What is asked of an index. Each part has a name that changes when it must be done again. */
export interface Question<Answer> {
  indexName: string;
  index(progress: (share: number) => void): Call<unknown>;
  lookUpName: string;
  lookUp(): Promise<Answer>;
}

export class Follower<Answer> {
  /** For the question that was last asked, from what is indexed so far. */
  answer?: Answer;
  /** From 0 to 1, once indexing has taken long enough to tell of. */
  share?: number;
  failure?: unknown;
  private question?: Question<Answer>;
  private indexing?: Call<unknown>;
  private isLookingUp = false;
  private isStale = false;

  constructor(private readonly changed: () => void) {}

  get isIndexing(): boolean {
    return this.indexing !== undefined;
  }

  ask(question: Question<Answer>) {
    const before = this.question;
    this.question = question;
    const isNewIndex = question.indexName !== before?.indexName;
    if (question.lookUpName !== before?.lookUpName) this.answer = undefined;
    else if (!isNewIndex) return;
    this.failure = undefined;
    if (isNewIndex) this.index(question);
    this.lookUp();
  }

  stop() {
    this.indexing?.cancel();
    this.indexing = undefined;
    this.question = undefined;
    this.answer = undefined;
    this.share = undefined;
  }

  private async index(question: Question<Answer>) {
    this.indexing?.cancel();
    const call = question.index((share) => {
      this.share = share;
      this.lookUp();
    });
    this.indexing = call;
    await call.result.catch((error) => {
      this.failure = error;
    });
    if (this.indexing !== call) return;
    this.indexing = undefined;
    this.share = undefined;
    this.lookUp();
  }

  /** One at a time: she steps through a game faster than a large index answers. */
  private async lookUp() {
    this.isStale = true;
    if (this.isLookingUp) return;
    this.isLookingUp = true;
    while (this.isStale && this.question) {
      const { lookUp, lookUpName } = this.question;
      this.isStale = false;
      try {
        const answer = await lookUp();
        if (this.question?.lookUpName === lookUpName) this.answer = answer;
      } catch (error) {
        this.failure = error;
      }
      if (this.question) this.changed();
    }
    this.isLookingUp = false;
  }
}
