// Open: takes a file, a drop or a paste, and lists the games of a file that has several.
import { fill, h } from "../../lib/dom";
import { connect } from "../../library/client";
import { GameList, type ListPlace } from "../../library/game-list";
import type { FileContents, RecordInput } from "../../library/worker/file";
import type { ReadOptions, Row } from "../../library/worker/types";
import { gamesText as t } from "../../locales/text";
import { assumptions, button, fileButton, keepingFocus } from "../../ui/controls";
import { field } from "../../ui/dialog";
import type { Screen } from "../../ui/host";
import { explainRecord } from "../../ui/record-errors";

/** A record to open at once, or the list to come back to. */
type Input = Partial<RecordInput> & { list?: ListPlace };

export const openScreen: Screen = (root, host, { data }) => {
  const input: Input = data ?? {};
  const ask = connect(host);
  let file: FileContents | undefined;
  let problem: unknown;
  let busy = false;
  let disposed = false;

  const text = h("textarea", {
    name: "record",
    rows: 5,
    spellcheck: "false",
    placeholder: "h8 i9 j10 …",
  });
  const status = h("p", { role: "status" });
  const body = h("div", { class: "stack" });
  const list = new GameList<Row>(
    {
      open(game) {
        host.remember({ data: { list: list.place } });
        host.open("study", { params: { game: game.id } });
      },
      flag: (game) => (game.report ? t(host.lang, "hasWarning") : ""),
    },
    input.list,
  );

  async function load(reading: Promise<FileContents | undefined>) {
    [busy, problem] = [true, undefined];
    showStatus();
    try {
      const contents = await reading;
      if (disposed) return;
      file = contents && contents.games.length > 1 ? contents : undefined;
      const only = !file && contents?.games[0];
      if (only) return host.open("study", { params: { game: only.id } });
    } catch (error) {
      problem = error;
    }
    busy = false;
    update();
  }

  const read = (record: Blob | string) => load(ask("readFile", { record }));
  const reread = (options: ReadOptions) => load(ask("rereadFile", options));

  function onPaste({ clipboardData, target }: ClipboardEvent) {
    const pasted = clipboardData?.files[0];
    if (pasted) return read(pasted);
    if (target instanceof HTMLInputElement || target === text) return;
    text.value = clipboardData?.getData("text/plain") ?? "";
    return read(text.value);
  }

  function form(): HTMLElement[] {
    const { lang } = host;
    const choose = fileButton(t(lang, "chooseFile"), read, true);
    return [
      h("div", { class: "drop" }, ...choose, h("p", { class: "note" }, t(lang, "dropHere"))),
      field(t(lang, "pasteLabel"), text),
      button(t(lang, "open"), () => read(text.value)),
      h("p", { class: "note" }, t(lang, "formats")),
    ];
  }

  function choices({ name, games, assumed }: FileContents) {
    const { lang } = host;
    const another = button(t(lang, "openAnother"), () => host.open("open"));
    list.show(lang, games);
    return [
      h(
        "div",
        { class: "heading" },
        h("h2", {}, name || t(lang, "found", { count: games.length })),
        another,
      ),
      games[0] && assumptions(lang, assumed, games[0], reread),
      list.element,
    ];
  }

  function showStatus() {
    status.className = problem ? "problem" : "note";
    fill(
      status,
      busy ? t(host.lang, "opening") : Boolean(problem) && explainRecord(host.lang, problem),
    );
  }

  function update() {
    showStatus();
    keepingFocus(body, () => fill(body, ...(file ? choices(file) : form())));
  }

  fill(root, h("div", { class: "page stack" }, status, body));
  document.addEventListener("paste", onPaste);
  // Coming back to this screen must not open the same record again.
  host.remember({ data: { list: input.list } });
  if (input.record) read(input.record);
  else if (input.list) load(ask("lastFile").then((last) => (last?.games[1] ? last : undefined)));
  else update();
  return {
    update,
    dispose() {
      disposed = true;
      document.removeEventListener("paste", onPaste);
    },
  };
};
