// Open: takes files, a drop or a paste. One game goes straight to the study board.
import { adoptStyles, fill, h } from "../../lib/dom";
import { isBackup } from "../../library/backup-file";
import { openText as t } from "../../locales/text";
import { button, keepingFocus } from "../../ui/controls";
import { field } from "../../ui/dialog";
import type { Host, Screen } from "../../ui/host";
import { Batch, type Watcher } from "./batch";
import { card, encodingName, showProgress } from "./card";
import css from "./open.css";

adoptStyles(css);

/** Records to open at once, or those that were opened, to come back to. */
interface Input {
  record?: Blob | string | File[];
  batch?: Batch;
}

/** Opens a batch's game if it has just one. */
async function goOn(host: Host, batch: Batch) {
  const [entry, another] = batch.entries;
  if (another || entry?.state.kind !== "games" || entry.state.count > 1) return;
  const { shown, guessedEncoding } = entry.state;
  await host.open("study", { params: { game: shown[0]?.row.id ?? "" } });
  if (!guessedEncoding) return;
  const text = t(host.lang, "readAs", { encoding: encodingName(host.lang, guessedEncoding) });
  const run = () => host.open("open", { data: { batch } });
  host.notify(text, { label: t(host.lang, "change"), run });
}

/** Watches for a screen that has been left. */
function reporter(host: Host, batch: Batch): Watcher {
  const run = () => host.open("open", { data: { batch } });
  return {
    changed() {},
    progressed() {},
    finished: () => host.notify(t(host.lang, "finished"), { label: t(host.lang, "show"), run }),
  };
}

export const openScreen: Screen = (root, host, { data }) => {
  const input: Input = data ?? {};
  let batch: Batch | undefined;

  const text = h("textarea", {
    name: "record",
    rows: 4,
    spellcheck: "false",
    placeholder: "h8 i9 j10 …",
  });
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    take([...(picker.files ?? [])]);
    picker.value = "";
  });
  const cards = h("div", { class: "open-cards" });
  const form = h("div", { class: "open-form" });

  const watcher: Watcher = {
    changed: update,
    progressed() {
      const state = batch?.entries.find((entry) => entry.state.kind === "working")?.state;
      if (state?.kind === "working") showProgress(host.lang, cards, state.progress);
    },
    finished(isFirst) {
      if (batch && isFirst) goOn(host, batch);
    },
  };

  function leave() {
    if (batch) batch.watcher = reporter(host, batch);
  }

  function watch(next: Batch | undefined) {
    leave();
    batch = next;
    if (batch) batch.watcher = watcher;
    // Coming back to this screen must not open the same records again.
    host.remember({ data: { batch } });
    update();
  }

  async function take(records: (Blob | string)[]) {
    if (records.length === 0) return;
    const next = new Batch(host, records);
    watch(next);
    const [first] = records;
    if (first instanceof Blob && records.length === 1 && (await isBackup(first))) {
      watch(undefined);
      return host.open("library", { data: { restore: first } });
    }
    next.run();
  }

  function onPaste(event: ClipboardEvent) {
    const files = [...(event.clipboardData?.files ?? [])];
    if (files.length > 0) return take(files);
    if ((event.target as Element).matches?.("input, textarea")) return;
    text.value = event.clipboardData?.getData("text/plain") ?? "";
    return take([text.value]);
  }

  function drawForm() {
    const { lang } = host;
    const choose = button(t(lang, "chooseFiles"), () => picker.click(), !batch);
    fill(
      form,
      h("div", { class: "open-drop" }, choose, picker, h("p", { class: "note" }, t(lang, "drop"))),
      field(t(lang, "paste"), text),
      button(t(lang, "open"), () => take([text.value])),
      h("p", { class: "note" }, t(lang, "formats")),
    );
  }

  function drawCards(shown: Batch) {
    fill(
      cards,
      shown.isBusy && button(t(host.lang, "cancel"), () => shown.cancel()),
      ...shown.entries.map((entry) => card(host, entry, (changes) => shown.reread(entry, changes))),
    );
  }

  let drawn = "";
  function update() {
    keepingFocus(cards, () => (batch ? drawCards(batch) : fill(cards)));
    // The form is left alone while it stays the same, since she may be typing in it.
    const wanted = `${host.lang} ${Boolean(batch)}`;
    if (drawn !== wanted) drawForm();
    drawn = wanted;
  }

  fill(root, h("div", { class: "open" }, cards, form));
  document.addEventListener("paste", onPaste);
  watch(input.batch);
  take([input.record ?? []].flat());
  return {
    update,
    dispose() {
      leave();
      document.removeEventListener("paste", onPaste);
    },
  };
};
