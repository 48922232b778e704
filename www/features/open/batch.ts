// The files that were handed over together, read one after another. The work goes on if the screen
// is left, since a large file takes a while.
import type { Call } from "../../lib/worker-client";
import { startCall } from "../../library/client";
import type { FileContents, FileProgress, Question } from "../../library/worker/file";
import type { ReadOptions } from "../../library/worker/types";
import type { Host } from "../../ui/host";

export type State =
  | { kind: "waiting" }
  | { kind: "working"; progress: FileProgress }
  | { kind: "stopped"; wasKeeping: boolean }
  | { kind: "refused"; error: unknown }
  | Question
  | FileContents;

export interface Entry {
  readonly record: Blob | string;
  options: ReadOptions;
  state: State;
  /** The last reading that was kept. Its controls stay, so that a bad choice can be taken back. */
  contents?: FileContents;
}

export interface Watcher {
  changed(): void;
  progressed(): void;
  /** All is read. `isFirst` unless the user has asked to have a file read differently. */
  finished(isFirst: boolean): void;
}

export class Batch {
  readonly entries: Entry[];
  watcher?: Watcher;
  private call?: Call<unknown>;
  private isRunning = false;

  constructor(
    private readonly host: Host,
    records: (Blob | string)[],
  ) {
    this.entries = records.map((record) => ({ record, options: {}, state: { kind: "waiting" } }));
  }

  get isBusy(): boolean {
    return this.entries.some(({ state }) => state.kind === "waiting" || state.kind === "working");
  }

  /** Reads a file again, with other options. */
  reread(entry: Entry, changes: ReadOptions) {
    entry.options = { ...entry.options, ...changes };
    entry.state = { kind: "waiting" };
    this.watcher?.changed();
    this.run();
  }

  cancel() {
    for (const entry of this.entries) {
      const { state } = entry;
      if (state.kind !== "waiting" && state.kind !== "working") continue;
      const wasKeeping = state.kind === "working" && "done" in state.progress;
      entry.state = { kind: "stopped", wasKeeping };
    }
    this.call?.cancel();
    this.watcher?.changed();
  }

  async run() {
    if (this.isRunning) return;
    this.isRunning = true;
    const isFirst = this.entries.every((entry) => !entry.contents);
    const next = () => this.entries.find(({ state }) => state.kind === "waiting");
    for (let entry = next(); entry; entry = next()) await this.read(entry);
    this.isRunning = false;
    this.watcher?.finished(isFirst);
  }

  private async read(entry: Entry) {
    const working: State = { kind: "working", progress: { read: 0 } };
    entry.state = working;
    this.watcher?.changed();
    const { record, options, contents } = entry;
    const request = { record, options, replaces: contents?.ticket };
    const call = startCall<"readFile">(
      this.host,
      "readFile",
      [request],
      (progress: FileProgress) => {
        working.progress = progress;
        this.watcher?.progressed();
      },
    );
    this.call = call;
    const state = await call.result.catch((error): State => ({ kind: "refused", error }));
    if (state?.kind === "games") entry.contents = state;
    if (state && entry.state === working) entry.state = state;
    this.watcher?.changed();
  }
}
