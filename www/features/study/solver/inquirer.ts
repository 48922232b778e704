// The solver's three questions about the position on show, and the answers that it has given.
import type { Defences, Job, SolveResult } from "../../../engine/client";
import type { EngineUse } from "../engine-use";
import { keyOf, type Position } from "../position";
import { Recent } from "../recent";

export type Weapons = "fours" | "threes";
export type Question = "solve" | "threat" | "defences";

interface Answers {
  solve?: SolveResult;
  threat?: SolveResult;
  defences?: Defences;
  /** The one that is on show. */
  asked?: Question;
}

export class Inquirer {
  weapons: Weapons = "threes";
  failure?: unknown;
  private readonly known = new Recent<Answers>(() => ({}));
  answers = this.known.visit("");
  private position?: Position;
  private key = "";
  private job?: Job<unknown>;

  constructor(
    private readonly engine: EngineUse,
    private readonly changed: () => void,
  ) {}

  get isSearching(): boolean {
    return Boolean(this.job);
  }

  /** Returns whether it is another position than before. A search of that one is then over. */
  show(position: Position): boolean {
    const key = `${this.weapons} ${keyOf(position)}`;
    this.position = position;
    if (key === this.key) return false;
    this.stop();
    this.key = key;
    this.answers = this.known.visit(key);
    this.failure = undefined;
    return true;
  }

  /** The question on show is asked again with the other weapons. */
  chooseWeapons(weapons: Weapons) {
    const { asked } = this.answers;
    this.weapons = weapons;
    if (this.position) this.show(this.position);
    if (asked) this.ask(asked);
    else this.changed();
  }

  /** An answer that is already certain is shown again without a search. */
  async ask(question: Question) {
    const { position, answers, weapons } = this;
    if (!position) return;
    this.stop();
    this.failure = undefined;
    answers.asked = question;
    if (isSettled(answers, question)) {
      this.changed();
      return;
    }
    const learn = (answer: object) => {
      Object.assign(answers, { [question]: answer });
      this.changed();
    };
    const job = this.engine.start(question, position.game, { weapons }, learn);
    this.job = this.engine.take(job, { endless: true });
    this.changed();
    try {
      const answer = await job.result;
      if (answer) learn(answer);
    } catch (error) {
      if (job === this.job) this.failure = error;
    }
    if (job === this.job) this.job = undefined;
    this.changed();
  }

  /** What has been found so far stays. */
  stop() {
    this.job?.cancel();
    this.job = undefined;
  }

  hide() {
    this.stop();
    this.answers.asked = undefined;
  }
}

/** A job that was stopped leaves an answer that is not `done`. */
function isSettled(answers: Answers, question: Question): boolean {
  const answer = answers[question];
  return Boolean(answer && "done" in answer && answer.done);
}
