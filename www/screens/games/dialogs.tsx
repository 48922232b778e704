// The small dialogs of My games: move, rename, export, and deleting for good.
import { signal } from "@preact/signals";
import { words } from "../../locales/text";
import { ask } from "../../store/games/client";
import type { Collection, Progress } from "../../store/types";
import { showDialog } from "../../ui/dialogs";
import { bound, Select, TextField } from "../../ui/fields";
import { confirmAction, Dialog } from "../../ui/modal";
import { complain } from "../../ui/notice";
import { erase, exportGames, move, rename } from "./actions";
import { counted, nameOfCollection } from "./describe";
import { FormDialog } from "./form-dialog";
import { ProgressBar } from "./progress";
import { listing } from "./state";

const t = words("games");
const NEW = "new";

function NameField({ name }: { name: { value: string } }) {
  return <TextField name="name" label={t("collectionName")} maxLength={120} {...bound(name)} />;
}

export function askMove(ids: string[]) {
  const [where, name] = [signal(NEW), signal("")];
  showDialog((close) => {
    const isNew = where.value === NEW;
    const collections = listing.value?.folders.collections ?? [];
    const choices: [string, string][] = [
      [NEW, t("newCollection")],
      ...collections.map((each): [string, string] => [each.id, nameOfCollection(each)]),
      ["", t("noCollection")],
    ];
    const submit = () => {
      close();
      move(ids, isNew ? { name: name.value.trim() } : { id: where.value || undefined });
    };
    return (
      <FormDialog
        title={t("moveTitle")}
        label={t("move")}
        isReady={!isNew || Boolean(name.value.trim())}
        submit={submit}
        close={close}
      >
        <Select name="collection" label={t("collection")} choices={choices} {...bound(where)} />
        {isNew && <NameField name={name} />}
      </FormDialog>
    );
  });
}

export function askRename(collection: Collection) {
  const name = signal(collection.name);
  showDialog((close) => {
    const submit = () => {
      close();
      rename(collection, name.value.trim());
    };
    return (
      <FormDialog
        title={t("rename")}
        label={t("save")}
        isReady={Boolean(name.value.trim())}
        submit={submit}
        close={close}
      >
        <NameField name={name} />
      </FormDialog>
    );
  });
}

export function askErase(ids: string[]) {
  confirmAction(t("eraseQuestion", counted(ids.length)), t("erase"), () => erase(ids));
}

export function askEmptyBin() {
  ask("idsOf", { folder: "bin" }).then(askErase, complain);
}

/** Closing the dialog stops the export. */
export function showExport(ids: string[]) {
  const progress = signal<Progress | undefined>(undefined);
  const { done, cancel } = exportGames(ids, (value) => Object.assign(progress, { value }));
  const content = (close: () => void) => (
    <Dialog title={t("export")} close={close}>
      <ProgressBar label={t("exporting")} progress={progress.value} />
    </Dialog>
  );
  done.then(showDialog(content, cancel));
}
