// The study board: one game's tree, with analysis. The tree itself stays in the library's worker.
import { watchDownload } from "../../engine/client";
import { adoptStyles, fill } from "../../lib/dom";
import { codeOf } from "../../lib/errors";
import { nameOfGame } from "../../library/describe";
import { type OpenGame, openGame } from "../../library/open-game";
import { studyText as t } from "../../locales/text";
import type { PlayHost } from "../../play/host";
import { confirmAction } from "../../ui/dialog";
import type { Params, Screen, ScreenHandle } from "../../ui/host";
import { Controller } from "./controller";
import { unfinishedDraft } from "./editor/drafting";
import { bindKeys } from "./keys";
import { Layout } from "./layout";
import css from "./study.css";
import { MOVES_TAB } from "./tab";
import { TABS } from "./tabs";
import { openingName } from "./words";

/** The tree then has a column of its own. */
const WIDE = "(min-width: 1100px) and (min-height: 560px) and (min-aspect-ratio: 3 / 2)";

class StudyScreen implements ScreenHandle {
  private readonly state: Controller;
  private readonly layout: Layout;
  private readonly leaving = new AbortController();
  private address = "";

  constructor(
    root: HTMLElement,
    private readonly host: PlayHost,
    game: OpenGame,
    params: Params,
  ) {
    const listener = {
      changed: () => this.show(),
      boardChanged: () => this.layout.showBoard(),
      setUp: (again: boolean) => this.setUp(again),
    };
    const state = new Controller(host, game, listener, params.tab);
    state.tabs = TABS.map((make) => make(state));
    this.state = state;
    this.layout = new Layout(state);
    const { element, board } = this.layout;
    fill(root, element);

    game.onMove = () => this.show();
    const { signal } = this.leaving;
    signal.addEventListener("abort", bindKeys(state, board.element, element));
    signal.addEventListener(
      "abort",
      watchDownload(() => this.show()),
    );
    const wide = matchMedia(WIDE);
    wide.addEventListener("change", () => state.setWide(wide.matches), { signal });
    state.setWide(wide.matches);
    this.offerUnfinished(Boolean(params.edit));
  }

  update() {
    this.state.update();
  }

  dispose() {
    this.leaving.abort();
    this.layout.dispose();
    this.state.dispose();
  }

  private show() {
    if (this.leaving.signal.aborted) return;
    const { game, position, openTab, drafting } = this.state;
    const { view, options } = position;
    this.layout.show();
    const { black, white, title } = view.summary;
    const isNamed = Boolean(black || white || title);
    const name = isNamed ? nameOfGame(options.lang, view.summary) : t(options.lang, "title");
    this.host.setTitle([name, openingName(position)].filter(Boolean).join(" · "));

    const params: Params = { game: game.id, at: view.way };
    if (openTab !== MOVES_TAB) params.tab = openTab;
    if (drafting) params.edit = "1";
    // Typing a comment must not use up the browser's allowance for changes of address.
    if (JSON.stringify(params) !== this.address) this.host.setParams(params);
    this.address = JSON.stringify(params);
  }

  private setUp(again: boolean) {
    const { host, state } = this;
    const start = () =>
      state.startDrafting(undefined, again).catch((error) => host.complain(error));
    if (!unfinishedDraft()) start();
    else confirmAction(host.lang, t(host.lang, "replaceDraft"), t(host.lang, "discard"), start);
  }

  /** Stones that she left in the editor wait for her, wherever she has been meanwhile. */
  private offerUnfinished(wasEditing: boolean) {
    const { host, state } = this;
    const left = unfinishedDraft();
    if (!left) return;
    const { game, way, draft } = left;
    const isHere = !draft.again || game === state.game.id;
    const resume = async () => {
      if (draft.again) await state.browse({ kind: "way", way });
      await state.startDrafting(draft).catch((error) => host.complain(error));
    };
    if (wasEditing && isHere) {
      resume();
      return;
    }
    const run = isHere ? resume : () => host.open("study", { params: { game, edit: "1" } });
    const action = { label: t(host.lang, "continueDraft"), run };
    const dismiss = host.warn(t(host.lang, "unfinishedDraft"), action);
    this.leaving.signal.addEventListener("abort", dismiss);
  }
}

export const studyScreen: Screen<PlayHost> = async (root, host, { params, save }) => {
  adoptStyles(css);
  const game = await openGame(host, { id: params.game, save }).catch((error) => {
    if (codeOf(error) !== "gone") throw error;
    // The bar leads back to the last game studied, which she may have deleted since.
    host.complain(error);
    return openGame(host, {});
  });
  if (params.at) await game.browse({ kind: "way", way: params.at });
  else if (game.view.summary.isLibrary) await game.browse({ kind: "start" });
  // If she has left meanwhile, the board would write its address over the next screen's.
  if (root.isConnected) return new StudyScreen(root, host, game, params);
  game.close();
  return { update() {}, dispose() {} };
};
