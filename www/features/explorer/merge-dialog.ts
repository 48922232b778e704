// Asks which games to merge into the library on the board, and merges them.
import { h, setText } from "../../lib/dom";
import type { Call } from "../../lib/worker-client";
import { startCall } from "../../library/client";
import type { Places } from "../../library/worker/catalogue";
import { explorerText as t } from "../../locales/text";
import { field, openDialog, select } from "../../ui/dialog";
import { explain } from "../../ui/errors";
import type { Position } from "../study/position";
import type { TabHost } from "../study/tab";
import { type Choice, collectionChoices, libraryChoices, note } from "./parts";

const DEPTHS = [6, 10, 15, 20, 30];
const USUAL_DEPTH = "15";

export function openMergeDialog(host: TabHost, { view, options }: Position, places?: Places) {
  const { lang } = options;
  const libraries = libraryChoices(lang, places, host.game.id);
  const source = select("source", [...collectionChoices(lang, places), ...libraries], "");
  const depths = DEPTHS.map((count): Choice => [`${count}`, t(lang, "firstMoves", { count })]);
  const depth = select("depth", [...depths, ["", t(lang, "allMoves")]], USUAL_DEPTH);
  const state = h("p", { class: "note", role: "status" });
  const start = h("button", { type: "submit", class: "primary" }, t(lang, "merge"));
  let gathering: Call<unknown> | undefined;

  async function merge() {
    const isLibrary = libraries.some(([id]) => id === source.value);
    const from = isLibrary ? { library: source.value } : { collection: source.value || undefined };
    const progress = (count: number) => setText(state, t(lang, "gathering", { count }));
    const moves = Number(depth.value) || undefined;
    const call = startCall(host.site, "gather", [from, view.position, moves], progress);
    gathering = call;
    const gathered = await call.result;
    if (!gathered) return;
    const { merged, skipped, save } = gathered;
    if (merged === 0) return setText(state, t(lang, "nothingToMerge"));
    dialog.close();
    await host.edit({ kind: "merge", save });
    if (skipped > 0) host.site.notify(t(lang, "leftOut", { count: skipped }));
  }

  const onsubmit = async (event: Event) => {
    event.preventDefault();
    start.disabled = true;
    await merge().catch((error) => setText(state, explain(lang, error)));
    start.disabled = false;
  };
  const form = h(
    "form",
    { class: "study-section", onsubmit },
    note(t(lang, "mergeAbout")),
    field(t(lang, "mergeFrom"), source),
    field(t(lang, "mergeDepth"), depth),
    state,
    h("div", { class: "actions" }, start),
  );
  const dialog = openDialog(lang, t(lang, "mergeGames"), form);
  dialog.addEventListener("close", () => gathering?.cancel());
}
