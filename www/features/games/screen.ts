// My games: the finished and imported games that this browser keeps.
import { download, fill, h } from "../../lib/dom";
import { connect } from "../../library/client";
import { nameOfGame } from "../../library/describe";
import { GameList, type ListPlace } from "../../library/game-list";
import type { Row as Entry } from "../../library/worker/types";
import { gamesText as t } from "../../locales/text";
import { button, fileButton } from "../../ui/controls";
import type { Screen } from "../../ui/host";
import { explainRecord } from "../../ui/record-errors";

export const libraryScreen: Screen = async (root, host, { data }) => {
  const ask = connect(host);
  const complain = (error: unknown) => host.notify(explainRecord(host.lang, error));
  let entries: Entry[] = [];
  let problem: unknown;

  const actions = h("div", { class: "actions" });
  const message = h("p");
  const list = new GameList<Entry>(
    {
      open({ id }) {
        host.remember({ data: list.place });
        host.open("study", { params: { game: id } });
      },
      remove: (entry) => remove(entry).catch(complain),
    },
    data as ListPlace | undefined,
  );

  async function refresh() {
    try {
      [entries, problem] = [(await ask("list", { place: "all" }, 0, 1000)).rows, undefined];
    } catch (error) {
      problem = error;
    }
    update();
  }

  async function remove(entry: Entry) {
    await ask("bin", [entry.id]);
    await refresh();
    host.notify(t(host.lang, "deleted", { name: nameOfGame(host.lang, entry) }), {
      label: t(host.lang, "undo"),
      run: () => ask("bringBack", [entry.id]).then(refresh, complain),
    });
  }

  async function exportAll() {
    const { file, skipped } = await ask("exportSgf", await ask("idsOf", { place: "all" }));
    download("wuziqi-games.sgf", file);
    if (skipped) host.notify(t(host.lang, "skipped", { count: skipped }));
  }

  function update() {
    const { lang } = host;
    const importFile = (record: File) => host.open("open", { data: { record } });
    const exportButton = button(t(lang, "exportAll"), () => exportAll().catch(complain));
    exportButton.disabled = entries.length === 0;
    fill(actions, ...fileButton(t(lang, "import"), importFile), exportButton);
    message.className = problem ? "problem" : "empty";
    message.textContent = problem ? explainRecord(lang, problem) : t(lang, "noGames");
    message.hidden = !problem && entries.length > 0;
    list.element.hidden = entries.length === 0;
    list.show(lang, entries);
  }

  await refresh();
  fill(root, h("div", { class: "page stack" }, actions, message, list.element));
  return { update, dispose() {} };
};
