// Open: takes files, a drop or a paste. One game goes straight to the study board.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { adoptStyles } from "../../lib/dom";
import { words } from "../../locales/text";
import { Button, FileButton } from "../../ui/button";
import { bound, TextField } from "../../ui/fields";
import type { ScreenProps } from "../../ui/navigation";
import { ProgressBar } from "../games/progress";
import { Card } from "./card";
import { type Batch, show, shown, take } from "./state";
import css from "./style.css";

adoptStyles(css);

const t = words("open");

/** Records to open at once, or those that were opened, to come back to. */
interface Input {
  record?: Blob | string | File[];
  batch?: Batch;
}

function Progress({ batch }: { batch: Batch }) {
  const progress = batch.progress.value ?? { file: 0, read: 0, files: 1 };
  const work =
    "done" in progress
      ? { label: t("keeping"), progress }
      : { label: t("reading"), share: (progress.file + progress.read) / progress.files };
  return (
    <>
      <ProgressBar {...work} />
      <Button label={t("cancel")} run={() => batch.cancel()} />
    </>
  );
}

export default function Open({ data }: ScreenProps) {
  const text = useSignal("");
  useLayoutEffect(() => {
    const { batch, record = [] }: Input = data ?? {};
    show(batch);
    take([record].flat());
    const pasted = ({ clipboardData, target }: ClipboardEvent) => {
      if (clipboardData?.files.length) return take([...clipboardData.files]);
      if ((target as Element).matches?.("input, textarea")) return;
      text.value = clipboardData?.getData("text/plain") ?? "";
      return take([text.value]);
    };
    document.addEventListener("paste", pasted);
    return () => document.removeEventListener("paste", pasted);
  }, []);
  const batch = shown.value;
  return (
    <div class="page open">
      {batch?.isBusy.value && <Progress batch={batch} />}
      {batch?.inOrderShown().flatMap((entry) => (
        <Card batch={batch} entry={entry} />
      ))}
      <div class="open-drop">
        <FileButton label={t("chooseFiles")} primary={!batch} multiple take={take} />
        <p class="note">{t("drop")}</p>
      </div>
      <TextField
        name="record"
        label={t("paste")}
        rows={4}
        placeholder="h8 i9 j10 …"
        {...bound(text)}
      />
      <Button label={t("open")} run={() => take([text.value])} />
      <p class="note">{t("formats")}</p>
    </div>
  );
}
