// The analysis worker's side of the pool: which helper has which errand. The job never waits for
// one, so a helper that is slow, or cannot start, only costs time.
import type { Job } from "../../pkg/full/wuziqi";
import { announce, listen } from "../lib/worker-server";
import type { EngineEvent, JobRequest, PoolOrder, PoolReport } from "./messages";

const MOST_HELPERS = 3;
/** One errand to run, and one to go on with. */
const ERRANDS_A_HELPER = 2;

type LendingJob = Pick<Job, "lend" | "awaits" | "receive">;

interface Loan {
  helper: number;
  job: LendingJob;
  errand: string;
}

const order = (order: PoolOrder) => announce<EngineEvent>({ type: "pool", order });

export class Lender {
  /** Those that have not failed, by number. */
  private readonly helpers: Set<number>;
  private readonly loans = new Map<number, Loan>();
  private readonly weights = new Map<string, Uint8Array>();
  private lastId = 0;
  private isEquipped = false;

  /** `cores` counts the one that the job's own worker uses. */
  constructor(
    private readonly module: WebAssembly.Module,
    cores: number,
  ) {
    this.helpers = new Set(Array.from({ length: Math.min(cores - 1, MOST_HELPERS) }).keys());
    listen((report: PoolReport) => this.hear(report));
  }

  /** A helper must evaluate as the job's own engine does, so all start afresh with these too. */
  addWeights(name: string, bytes: Uint8Array) {
    this.weights.set(name, bytes);
    this.recall(() => true);
    this.isEquipped = false;
  }

  /** Takes back the errands that the job no longer needs, and hands out new ones. */
  keepBusy(job: LendingJob, request: JobRequest) {
    this.recall((errand) => !job.awaits(errand));
    for (let held = 0; held < ERRANDS_A_HELPER; held++) {
      for (const helper of this.helpers) {
        const errand = this.heldBy(helper) === held && job.lend(helper, held === 0);
        if (errand) this.lend({ helper, job, errand }, request);
      }
    }
  }

  /** After this the job hears nothing more, so it may be freed. */
  endJob() {
    this.recall(() => true);
  }

  private heldBy(helper: number): number {
    return [...this.loans.values()].filter((loan) => loan.helper === helper).length;
  }

  private lend(loan: Loan, request: JobRequest) {
    const { module, weights } = this;
    if (!this.isEquipped) order({ type: "equip", setup: { module, weights } });
    this.isEquipped = true;
    const id = ++this.lastId;
    this.loans.set(id, loan);
    order({ type: "lend", id, helper: loan.helper, request, errand: loan.errand });
  }

  private recall(isUnwanted: (errand: string) => boolean) {
    for (const [id, { errand }] of this.loans) {
      if (!isUnwanted(errand)) continue;
      this.loans.delete(id);
      order({ type: "recall", id });
    }
  }

  private hear({ id, answer }: PoolReport) {
    const loan = this.loans.get(id);
    if (!loan) return;
    this.loans.delete(id);
    if (answer) loan.job.receive(loan.errand, answer);
    else this.helpers.delete(loan.helper);
  }
}
