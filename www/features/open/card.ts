// What the Open screen shows of one file: its progress, its question, or its games.
import { type Child, h, setText } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { counted, factsOfGame, nameOfGame } from "../../library/describe";
import type { FileContents, FileProgress, Question, ShownGame } from "../../library/worker/file";
import type { ReadOptions } from "../../library/worker/types";
import { openText as t } from "../../locales/text";
import { button, ruleField, sizeField } from "../../ui/controls";
import { field, select } from "../../ui/dialog";
import type { Host } from "../../ui/host";
import { explainRecord, explainWarning } from "../../ui/record-errors";
import { thumbnail } from "../../view/thumbnail";
import type { Entry } from "./batch";

const ENCODINGS = [
  "UTF-8",
  "GBK",
  "Big5",
  "Shift_JIS",
  "EUC-JP",
  "EUC-KR",
  "windows-1250",
  "windows-1251",
  "KOI8-R",
  "windows-1252",
  "windows-1254",
  "windows-1257",
  "windows-1258",
] as const;
/** So many moves tell two readings apart. */
const MOVES_SHOWN = 6;

type Reread = (changes: ReadOptions) => void;

export function encodingName(lang: Lang, encoding: string): string {
  const key = `encoding-${encoding}`;
  return t.has(lang, key) ? t(lang, key) : encoding;
}

/** Fills in a card's progress, which changes too often to redraw the card for. */
export function showProgress(lang: Lang, area: Element, progress: FileProgress) {
  const [label, bar] = [area.querySelector("label span"), area.querySelector("progress")];
  if (!label || !bar) return;
  if ("read" in progress) {
    setText(label, t(lang, "reading"));
    bar.value = progress.read;
  } else {
    const [done, total] = [progress.done, progress.total].map((it) => it.toLocaleString(lang));
    setText(label, t(lang, "keeping", { done: done ?? "", total: total ?? "" }));
    bar.value = progress.done / progress.total;
  }
}

function question(lang: Lang, { answers }: Question, reread: Reread): Child[] {
  const choices = answers.map(({ way, moves, ...board }) => {
    const names = moves.split(" ");
    const start = names.slice(0, MOVES_SHOWN).join(" ") + (names.length > MOVES_SHOWN ? " …" : "");
    return h(
      "button",
      { type: "button", onclick: () => reread({ ways: [way] }) },
      thumbnail(board, null),
      h("b", {}, t(lang, way)),
      h("small", {}, `${board.width}×${board.height} · ${start}`),
    );
  });
  return [h("p", {}, t(lang, "whichOne")), h("div", { class: "open-answers" }, ...choices)];
}

function gameItem(host: Host, { row, cells }: ShownGame): HTMLElement {
  const { lang } = host;
  const warning = row.report?.warnings[0];
  const open = h(
    "button",
    { type: "button", onclick: () => host.open("study", { params: { game: row.id } }) },
    thumbnail({ ...row, cells }),
    h(
      "span",
      {},
      h("b", {}, nameOfGame(lang, row)),
      h("small", {}, factsOfGame(lang, row)),
      warning && h("small", { class: "bad" }, explainWarning(lang, warning)),
    ),
  );
  return h("li", {}, open);
}

function games(host: Host, contents: FileContents): Child[] {
  const { lang } = host;
  const { count, known, warned, unkept, collection, shown } = contents;
  const sentences = [
    unkept === 0 && t(lang, "kept", counted(lang, count)),
    unkept > 0 && t(lang, "unkept", counted(lang, unkept)),
    known > 0 && t(lang, "known", counted(lang, known)),
    warned > 0 && count > 1 && t(lang, "warned", counted(lang, warned)),
  ];
  const showAll = () => host.open("library", { params: { in: collection ?? "" } });
  return [
    h("p", { class: "note", role: "status" }, sentences.filter(Boolean).join(" ")),
    collection && button(t(lang, "showAll"), showAll, count > shown.length),
    h("ul", { class: "open-games" }, ...shown.map((game) => gameItem(host, game))),
  ];
}

function encodingField(lang: Lang, entry: Entry, reread: Reread): HTMLElement {
  const guess = entry.contents?.guessedEncoding;
  const automatic = guess
    ? t(lang, "guessed", { encoding: encodingName(lang, guess) })
    : t(lang, "automatic");
  const choices = ENCODINGS.map((name): [string, string] => [name, encodingName(lang, name)]);
  const control = select("encoding", [["", automatic], ...choices], entry.options.encoding ?? "");
  control.addEventListener("change", () => reread({ encoding: control.value || undefined }));
  return field(t(lang, "encoding"), control);
}

/** What had to be assumed or guessed, each with a control to have the file read otherwise. */
function choices(lang: Lang, entry: Entry, reread: Reread): Child[] {
  const { assumed = [], shown = [], sample } = entry.contents ?? {};
  const board = shown[0]?.row;
  const fields = assumed.map(
    (what) => board && (what === "size" ? sizeField : ruleField)(lang, board, reread),
  );
  const [first, second] = assumed;
  const hasText = typeof entry.record !== "string" && (sample || entry.options.encoding);
  return [
    first && h("p", { class: "note" }, t(lang, second ? "assumed-both" : `assumed-${first}`)),
    first && h("div", { class: "fields" }, ...fields),
    hasText && sample && h("p", { class: "note open-sample" }, t(lang, "sample", { text: sample })),
    hasText && encodingField(lang, entry, reread),
  ];
}

function body(host: Host, { state }: Entry, reread: Reread): Child[] {
  const { lang } = host;
  switch (state.kind) {
    case "waiting":
      return [h("p", { class: "note" }, t(lang, "waiting"))];
    case "working":
      return [h("label", { class: "open-progress note" }, h("span", {}), h("progress", {}))];
    case "stopped":
      return [
        h("p", { role: "status" }, t(lang, state.wasKeeping ? "stoppedKeeping" : "stopped")),
        button(t(lang, "again"), () => reread({})),
      ];
    case "refused":
      return [h("p", { class: "open-problem", role: "alert" }, explainRecord(lang, state.error))];
    case "question":
      return question(lang, state, reread);
    case "games":
      return games(host, state);
  }
}

export function card(host: Host, entry: Entry, reread: Reread): HTMLElement {
  const { lang } = host;
  const { record, state } = entry;
  const title = h("h2", {}, record instanceof File ? record.name : t(lang, "pasted"));
  const [summary, ...rest] = body(host, entry, reread);
  const parts = [title, summary, ...choices(lang, entry, reread), ...rest];
  const element = h("section", { class: "open-card" }, ...parts);
  if (state.kind === "working") showProgress(lang, element, state.progress);
  return element;
}
