// Export, and the game's details.
import { download, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import type { Ask } from "../../library/client";
import type { InfoKey, Summary, WrittenFormat } from "../../library/worker/types";
import { studyText as t } from "../../locales/text";
import { button } from "../../ui/controls";
import { field, openDialog, select } from "../../ui/dialog";
import { explainRecord } from "../../ui/record-errors";
import type { Command } from "./screen";

const FORMATS = {
  sgf: { label: "sgf", extension: "sgf" },
  psq: { label: "psq", extension: "psq" },
  moves: { label: "moveList", extension: "txt" },
  diagram: { label: "diagram", extension: "txt" },
} as const;
/** A text area that held a whole library would stall the page. */
const PREVIEW_LENGTH = 5000;

function fileName({ title, black, white, date }: Summary): string {
  const words = [title, black, white, date].join(" ").match(/[\p{L}\p{N}]+/gu);
  return [...(words?.join("-") ?? "wuziqi")].slice(0, 60).join("");
}

export function openExport(lang: Lang, ask: Ask, summary: Summary) {
  let text = "";
  const choices = Object.entries(FORMATS).map(([key, { label }]) => [key, t(lang, label)] as const);
  const format = select("format", choices, "sgf");
  const preview = h("textarea", { class: "record", name: "preview", rows: 9, readonly: true });
  const status = h("p", { class: "note", role: "status" });
  const say = (message: string, bad = false) => {
    status.textContent = message;
    status.classList.toggle("bad", bad);
  };
  const copy = button(t(lang, "copy"), async () => {
    try {
      await navigator.clipboard.writeText(text);
      say(t(lang, "copied"));
    } catch {
      say(t(lang, "copyFailed"), true);
    }
  });
  const saveFile = () => {
    const { extension } = FORMATS[format.value as WrittenFormat];
    download(`${fileName(summary)}.${extension}`, new Blob([text]));
  };
  const save = button(t(lang, "download"), saveFile, true);

  async function write() {
    copy.disabled = save.disabled = true;
    say("");
    try {
      text = await ask("write", format.value as WrittenFormat);
    } catch (error) {
      text = "";
      say(explainRecord(lang, error), true);
    }
    preview.value = text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
    copy.disabled = save.disabled = !text;
  }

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

export function openDetails(lang: Lang, command: Command, { title, black, white, date }: Summary) {
  const values: [InfoKey, string][] = [
    ["GN", title],
    ["PB", black],
    ["PW", white],
    ["DT", date],
  ];
  const fields = values.map(([name, value]) => {
    const input = h("input", { name, value, oninput: () => command("setInfo", name, input.value) });
    return field(t(lang, name), input);
  });
  const done = button(t(lang, "done"), () => dialog.close(), true);
  const dialog = openDialog(lang, t(lang, "details"), ...fields, done);
}
