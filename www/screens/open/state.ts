// The records that were handed over together. Reading goes on if the screen is left, since a large
// file takes a while.
import { computed, type Signal, signal } from "@preact/signals";
import type { Call } from "../../lib/worker-client";
import { words } from "../../locales/text";
import { isBackup } from "../../store/backup-file";
import { start } from "../../store/games/client";
import type { ReadOptions } from "../../store/types";
import type { FileContents, FileProgress, Question } from "../../store/worker/import";
import { open, remember, visit } from "../../ui/navigation";
import { notify } from "../../ui/notice";
import type { Way } from "../../wasm/full";
import { openPastedInvitation } from "../live/entry";

const t = words("open");

type Status =
  | { kind: "waiting" }
  | { kind: "stopped"; wasKeeping: boolean }
  | { kind: "refused"; error: unknown }
  | Question
  | FileContents;

export interface Entry {
  readonly record: Blob | string;
  readonly status: Signal<Status>;
  readonly options: Signal<ReadOptions>;
  /** The last reading that was kept, and the last question. They stay, so that a choice can change. */
  readonly contents: Signal<FileContents | undefined>;
  readonly question: Signal<Question | undefined>;
}

export function encodingName(encoding: string): string {
  const key = `encoding-${encoding}`;
  return t.has(key) ? t(key) : encoding;
}

export class Batch {
  readonly entries: Entry[];
  /** While a reading runs: how many of its files are read, or how many games are stored. */
  readonly progress = signal<(FileProgress & { files: number }) | undefined>(undefined);
  readonly isBusy = computed(() => this.waiting().length > 0);
  private call?: Call<unknown>;

  constructor(records: (Blob | string)[]) {
    this.entries = records.map((record) => ({
      record,
      options: signal({}),
      contents: signal(undefined),
      question: signal(undefined),
      status: signal({ kind: "waiting" }),
    }));
  }

  /** Among many files, those that have asked a question or were refused must not be overlooked. */
  inOrderShown(): Entry[] {
    const needsUser = ({ question, status }: Entry) =>
      Boolean(question.value) || status.value.kind === "refused";
    return this.entries.toSorted((a, b) => Number(needsUser(b)) - Number(needsUser(a)));
  }

  /** Reads a file again, with other options. */
  reread(entry: Entry, changes: ReadOptions) {
    entry.options.value = { ...entry.options.value, ...changes };
    entry.status.value = { kind: "waiting" };
    return this.run();
  }

  /** The answers to earlier questions stand. */
  answer(entry: Entry, way: Way) {
    const offered = entry.question.value?.answers.map((each) => each.way) ?? [];
    const earlier = entry.options.value.ways?.filter((each) => !offered.includes(each)) ?? [];
    return this.reread(entry, { ways: [...earlier, way] });
  }

  cancel() {
    const wasKeeping = "done" in (this.progress.value ?? {});
    for (const { status } of this.waiting()) status.value = { kind: "stopped", wasKeeping };
    this.call?.cancel();
  }

  async run() {
    if (this.call) return;
    const isFirst = this.entries.every((entry) => !entry.contents.value);
    while (this.isBusy.value) await this.read(this.waiting());
    this.call = undefined;
    this.progress.value = undefined;
    if (shown.value !== this || visit.value.screen !== "open")
      notify(t("finished"), { label: t("show"), run: this.show });
    else if (isFirst) this.studyOnlyGame();
  }

  private readonly show = () => open("open", { data: { batch: this } });

  private waiting(): Entry[] {
    return this.entries.filter(({ status }) => status.value.kind === "waiting");
  }

  private async read(entries: Entry[]) {
    const requests = entries.map(({ record, options, contents }) => ({
      record,
      options: options.value,
      replaces: contents.value?.ticket,
    }));
    const call = start("readFiles", [requests], (progress: FileProgress) => {
      this.progress.value = { ...progress, files: entries.length };
    });
    this.call = call;
    const results = await call.result.catch((error) =>
      entries.map((): Status => ({ kind: "refused", error })),
    );
    for (const [index, entry] of entries.entries()) {
      const result = results?.[index];
      if (result?.kind === "games") entry.contents.value = result;
      if (result?.kind === "question") entry.question.value = result;
      // If the user has changed an option meanwhile, the file is read once more.
      if (result && entry.options.value === requests[index]?.options) entry.status.value = result;
    }
  }

  private studyOnlyGame() {
    const [entry, another] = this.entries;
    const status = entry?.status.value;
    if (another || status?.kind !== "games" || status.count > 1) return;
    open("study", { params: { game: status.shown[0]?.id ?? "" } });
    if (!status.guessedEncoding) return;
    notify(t("readAs", { encoding: encodingName(status.guessedEncoding) }), {
      label: t("change"),
      run: this.show,
    });
  }
}

export const shown = signal<Batch | undefined>(undefined);

/** Coming back to the screen shows the same batch, and does not read it again. */
export function show(batch: Batch | undefined) {
  shown.value = batch;
  remember({ data: { batch } });
}

export async function take(records: (Blob | string)[]) {
  const [first] = records;
  if (first === undefined || (typeof first === "string" && openPastedInvitation(first))) return;
  const batch = new Batch(records);
  show(batch);
  const file = typeof first === "string" ? new Blob([first]) : first;
  if (records.length > 1 || !(await isBackup(file))) return batch.run();
  show(undefined);
  open("library", { data: { restore: file } });
}
