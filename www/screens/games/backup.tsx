// The Backup dialog: making one, and restoring one. Closing it stops nothing.
import { signal } from "@preact/signals";
import type { Call } from "../../lib/worker-client";
import { lang, words } from "../../locales/text";
import { backUp, restore, saveBackup } from "../../store/games/backup";
import { isPersistent } from "../../store/persist";
import { lastBackup } from "../../store/things/device";
import type { Progress } from "../../store/types";
import { Actions, Button, FileButton } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { explain } from "../../ui/errors";
import { Dialog } from "../../ui/modal";
import { warn } from "../../ui/notice";
import { counted } from "./describe";
import { ProgressBar } from "./progress";

const t = words("games");

interface Outcome {
  text: string;
  isBad?: boolean;
  details?: string[];
}

const work = signal<{ label: string; cancel(): void; progress?: Progress } | undefined>(undefined);
const outcome = signal<Outcome | undefined>(undefined);
let isOpen = false;

export function lastBackupText(): string {
  const { at } = lastBackup.value;
  if (!at) return t("noBackup");
  return t("lastBackup", {
    date: new Date(at).toLocaleDateString(lang.value, { dateStyle: "long" }),
  });
}

function showProgress(progress: Progress) {
  work.value &&= { ...work.value, progress };
}

async function run<Result>(
  label: string,
  call: Call<Result>,
  finish: (result: Result | null) => Outcome | undefined,
) {
  outcome.value = undefined;
  work.value = { label, cancel: call.cancel };
  const failed = (error: unknown) => ({ text: explain(lang.value, error), isBad: true });
  outcome.value = await call.result.then(finish).catch(failed);
  work.value = undefined;
  if (!isOpen && outcome.value) warn(outcome.value.text);
}

function makeBackup() {
  return run(t("backingUp"), backUp(showProgress), (file) => {
    if (!file) return undefined;
    saveBackup(file);
    return { text: t("backedUp") };
  });
}

function restoreFrom(file: Blob) {
  return run(t("restoring"), restore(file, showProgress), (result) => {
    if (!result) return { text: t("restoreStopped") };
    const { added, updated, known, unreadable, unkept, parts, isPartUnkept } = result;
    const isUnkept = unkept > 0 || isPartUnkept;
    const isBad = isUnkept || unreadable > 0;
    const details = [
      t("added", counted(added)),
      updated > 0 && t("updated", counted(updated)),
      t("known", counted(known)),
      t("unreadableGames", counted(unreadable)),
      unkept > 0 && t("unkept", counted(unkept)),
      parts.length > 0 && !isBad && t("partsRestored"),
    ];
    const text = t(isUnkept ? "restoredInPart" : isBad ? "restoredDamaged" : "restored");
    return { text, isBad, details: details.filter((line) => line !== false) };
  });
}

/** With a file, it restores that at once. */
export function openBackup(file?: Blob) {
  const isKeptForGood = signal<boolean | undefined>(undefined);
  isPersistent().then((value) => Object.assign(isKeptForGood, { value }));
  outcome.value = undefined;
  isOpen = true;
  const content = (close: () => void) => (
    <Dialog title={t("backup")} close={close}>
      <p>{t("backupIntro")}</p>
      <p>{lastBackupText()}</p>
      <p class="note">
        {isKeptForGood.value !== undefined &&
          t(isKeptForGood.value ? "persistent" : "notPersistent")}
      </p>
      <div class="games-outcome" role="status">
        {outcome.value && (
          <b class={outcome.value.isBad ? "bad" : undefined}>{outcome.value.text}</b>
        )}
        {outcome.value?.details?.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {work.value && <ProgressBar {...work.value} />}
      {work.value ? (
        <Actions actions={[{ label: t("cancel"), run: work.value.cancel }]} />
      ) : (
        <div class="actions">
          <FileButton label={t("restore")} take={([chosen]) => chosen && restoreFrom(chosen)} />
          <Button label={t("makeBackup")} run={makeBackup} primary />
        </div>
      )}
    </Dialog>
  );
  showDialog(content, () => {
    isOpen = false;
  });
  if (file && !work.value) restoreFrom(file);
}
