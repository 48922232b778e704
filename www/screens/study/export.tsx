// The Export dialog: the game in each format that can be written, to copy or to download.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { download, fileNameOf } from "../../lib/dom";
import { lang } from "../../locales/text";
import { Actions, classes } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { Field, Select } from "../../ui/fields";
import { Dialog } from "../../ui/modal";
import { explainLosses, explainRecord } from "../../ui/record-errors";
import { record, view } from "./state";
import { t } from "./words";

const EXTENSIONS = {
  sgf: "sgf",
  renlib: "lib",
  "sgf-renlib": "sgf",
  psq: "psq",
  moves: "txt",
  diagram: "txt",
} as const;
type Format = keyof typeof EXTENSIONS;
const FORMATS = Object.keys(EXTENSIONS) as Format[];
/** A text area that held a whole library would stall the page. */
const PREVIEW_LENGTH = 5000;

function previewOf(file: string | Uint8Array): string {
  if (typeof file !== "string") return t("binaryFile", { count: file.length });
  return file.length > PREVIEW_LENGTH ? `${file.slice(0, PREVIEW_LENGTH)}…` : file;
}

function Export() {
  const format = useSignal<Format>("sgf");
  const file = useSignal<string | Uint8Array>("");
  const message = useSignal<{ text?: string; isBad?: boolean }>({});
  const say = (text?: string, isBad = false) => {
    message.value = { text, isBad };
  };

  async function write(chosen: Format) {
    format.value = chosen;
    file.value = "";
    say();
    try {
      const written = await record.value.query("write", chosen, view.value.row.isLibrary);
      if (chosen !== format.value) return;
      file.value = written.file;
      say(explainLosses(lang.value, written.losses));
    } catch (error) {
      if (chosen === format.value) say(explainRecord(lang.value, error), true);
    }
  }
  useEffect(() => void write("sgf"), []);

  async function copy() {
    try {
      await navigator.clipboard.writeText(`${file.value}`);
      say(t("copied"));
    } catch {
      say(t("copyFailed"), true);
    }
  }

  function save() {
    const { title, black, white, date } = view.value.row;
    const name = fileNameOf([title, black, white, date].join(" "));
    download(`${name}.${EXTENSIONS[format.value]}`, new Blob([file.value as BlobPart]));
  }

  const isEmpty = file.value.length === 0;
  const actions = [
    { label: t("copy"), run: copy, disabled: isEmpty || typeof file.value !== "string" },
    { label: t("download"), run: save, disabled: isEmpty, primary: true },
  ];
  return (
    <>
      <Select
        name="format"
        label={t("format")}
        choices={FORMATS.map((each) => [each, t(`format-${each}`)])}
        value={format.value}
        change={write}
      />
      <Field label={t("preview")}>
        <textarea
          class="study-export"
          name="preview"
          rows={9}
          readonly
          value={previewOf(file.value)}
        />
      </Field>
      <p class={classes("note", message.value.isBad && "bad")} role="status">
        {message.value.text}
      </p>
      <Actions actions={actions} />
    </>
  );
}

export function openExport() {
  showDialog((close) => (
    <Dialog title={t("export")} close={close}>
      <Export />
    </Dialog>
  ));
}
