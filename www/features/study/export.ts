// The Export dialog: the game in each format that can be written, to copy or to download.
import { download, h, setText } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import type { OpenGame } from "../../library/open-game";
import { studyText as t } from "../../locales/text";
import { button } from "../../ui/controls";
import { field, openDialog, select } from "../../ui/dialog";
import { explainRecord } from "../../ui/record-errors";
import type { Summary, WrittenFormat } from "../../wasm/full";

type Exported = WrittenFormat | "renlib";

const EXTENSIONS: Record<Exported, string> = {
  sgf: "sgf",
  renlib: "lib",
  "sgf-renlib": "sgf",
  psq: "psq",
  moves: "txt",
  diagram: "txt",
};
/** A text area that held a whole library would stall the page. */
const PREVIEW_LENGTH = 5000;
const LONGEST_NAME = 60;

function fileName({ title, black, white, date }: Summary): string {
  const words = [title, black, white, date].join(" ").match(/[\p{L}\p{N}]+/gu);
  return [...(words?.join("-") ?? "wuziqi")].slice(0, LONGEST_NAME).join("");
}

function previewOf(lang: Lang, written: string | Uint8Array): string {
  if (typeof written !== "string") return t(lang, "binaryFile", { count: written.length });
  return written.length > PREVIEW_LENGTH ? `${written.slice(0, PREVIEW_LENGTH)}…` : written;
}

export function openExport(lang: Lang, game: OpenGame) {
  let written: string | Uint8Array = "";
  const formats = Object.keys(EXTENSIONS) as Exported[];
  const format = select(
    "format",
    formats.map((name) => [name, t(lang, `format-${name}`)]),
    "sgf",
  );
  const preview = h("textarea", {
    class: "study-export",
    name: "preview",
    rows: 9,
    readonly: true,
  });
  const status = h("p", { class: "note", role: "status" });
  const say = (message: string, isBad = false) => {
    setText(status, message);
    status.classList.toggle("bad", isBad);
  };
  const copy = button(t(lang, "copy"), async () => {
    try {
      await navigator.clipboard.writeText(`${written}`);
      say(t(lang, "copied"));
    } catch {
      say(t(lang, "copyFailed"), true);
    }
  });
  const saveFile = () => {
    const name = `${fileName(game.view.summary)}.${EXTENSIONS[format.value as Exported]}`;
    download(name, new Blob([written as BlobPart]));
  };
  const save = button(t(lang, "download"), saveFile, true);

  const show = (result: string | Uint8Array) => {
    written = result;
    preview.value = previewOf(lang, result);
    save.disabled = result.length === 0;
    copy.disabled = save.disabled || typeof result !== "string";
  };
  const write = async () => {
    const chosen = format.value as Exported;
    show("");
    say("");
    try {
      const result = await game.query("write", chosen);
      if (chosen === format.value) show(result);
    } catch (error) {
      if (chosen === format.value) say(explainRecord(lang, error), true);
    }
  };

  format.addEventListener("change", write);
  write();
  openDialog(
    lang,
    t(lang, "export"),
    field(t(lang, "format"), format),
    field(t(lang, "preview"), preview),
    h("div", { class: "actions" }, copy, save),
    status,
  );
}
