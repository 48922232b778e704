// My games: all that this browser keeps, a list at a time.
import { adoptStyles, type Child, fill, h, setText } from "../../lib/dom";
import { fileAll, onLibraryChange } from "../../library/client";
import { counted } from "../../library/describe";
import { gamesText as t } from "../../locales/text";
import type { PlayHost } from "../../play/host";
import { ButtonRow } from "../../ui/buttons";
import { button } from "../../ui/controls";
import { explain } from "../../ui/errors";
import type { Params, Screen, ScreenHandle } from "../../ui/host";
import { lastBackupText, openBackup } from "./backup-dialog";
import { listActions, placeButton, placesOf, selectionActions } from "./bars";
import { Finder } from "./finder";
import css from "./games.css";
import { ICONS } from "./icons";
import { Pager } from "./pager";
import { gameRow, gamesInProgress, playingRow } from "./rows";
import { GamesState, PAGE_SIZE, PLAYING } from "./state";

/** Browsers allow only so many changes of address a minute, and an import changes the list often. */
const CALM_MS = 400;

interface Input {
  /** A backup to restore at once. */
  restore?: Blob;
  /** The game that she opened, and has come back from. */
  from?: string;
}

/** Redraws a list of `data-id` items, and leaves the focus at the same item, or the same height. */
function refill(list: HTMLElement, items: HTMLElement[]) {
  const controls = (item?: Element) => [...(item?.querySelectorAll("button, input") ?? []), item];
  const index = [...list.children].findIndex((item) => item.contains(document.activeElement));
  const old = list.children[index] as HTMLElement | undefined;
  const place = controls(old).indexOf(document.activeElement ?? undefined);
  fill(list, ...items);
  if (!old) return;
  const same = items.find(({ dataset }) => dataset.id === old.dataset.id);
  const target = controls(same ?? items[index] ?? items.at(-1))[same ? place : 0];
  (target as HTMLElement | undefined)?.focus({ preventScroll: true });
}

class GamesScreen implements ScreenHandle {
  readonly state: GamesState;
  private readonly main = new ButtonRow("games-main");
  private readonly places = h("div", { class: "games-places", role: "group" });
  private readonly backupNote = h("p", { class: "note games-backup" });
  private readonly finder: Finder;
  private readonly title = h("h2");
  private readonly count = h("p", { class: "note", role: "status" });
  private readonly buttons = new ButtonRow("games-buttons");
  private readonly heading = h(
    "div",
    { class: "games-heading" },
    h("div", {}, this.title, this.count),
    this.buttons.element,
  );
  private readonly message = h("div", { class: "games-message" });
  private readonly rows = h("ul", { class: "games-list" });
  private readonly pager = new Pager((page) => this.turnTo(page));
  private readonly selected = new ButtonRow("tools games-selected");
  private readonly stopListening = onLibraryChange(() => this.refreshSoon());
  private addressTimer?: ReturnType<typeof setTimeout>;
  private refreshTimer?: ReturnType<typeof setTimeout>;
  /** What the rows were last drawn from. Drawing them again would drop a press that has begun. */
  private drawn = "";
  private shownPlace = "";
  private isReady = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly host: PlayHost,
    params: Params,
  ) {
    this.state = new GamesState(host, params, () => this.update());
    this.finder = new Finder(this.state);
    const above = [this.finder.element, this.heading, this.selected.element, this.message];
    const side = h("div", { class: "games-side" }, this.main.element, this.places, this.backupNote);
    const body = h("div", { class: "games-body" }, ...above, this.rows, this.pager.element);
    fill(root, h("div", { class: "games" }, side, body));
    this.update();
  }

  async start({ restore, from }: Input) {
    const { host, state } = this;
    // Coming back to this screen must not restore the same file again.
    host.remember({});
    if (restore) this.openBackup(restore);
    await fileAll(host).catch(console.warn);
    await state.refresh();
    const item = [...this.rows.children].find((row) => row.getAttribute("data-id") === from);
    item?.scrollIntoView({ block: "center" });
    item?.querySelector("button")?.focus({ preventScroll: true });
    // Until the first release's games have been looked for, an empty list may not be the truth.
    await state.ask("catchUp").catch(console.warn);
    this.isReady = true;
    await state.refresh();
  }

  update() {
    const { state, host, root } = this;
    if (!root.isConnected) return;
    const { lang } = host;
    const { listing, place, selection } = state;
    const playing = gamesInProgress();
    const places = placesOf(state, playing.length);
    const isBare = places.length === 1 && !listing?.places.counts.all;

    this.main.show([
      { label: t(lang, "openFile"), icon: ICONS.open, run: () => host.open("open"), primary: true },
      { label: t(lang, "backup"), icon: ICONS.backup, run: () => this.openBackup() },
    ]);
    setText(this.backupNote, listing?.places.counts.all ? lastBackupText(lang) : "");
    this.places.ariaLabel = t(lang, "places");
    this.places.hidden = places.length === 1;
    this.finder.show(lang);
    this.finder.element.hidden = place === PLAYING || !listing?.places.counts[place];
    this.heading.hidden = isBare;
    setText(this.title, places.find((choice) => choice.place === place)?.name ?? "");
    setText(this.count, this.countText(playing.length));
    this.buttons.show(listActions(state));
    this.selected.show(selection ? selectionActions(state) : []);

    const rows = state.problem ? [] : (listing?.rows ?? []);
    const ticks = selection && rows.map(({ id }) => selection.has(id));
    const shown = [lang, place, places, playing, rows, ticks, state.isFiltered, this.isReady];
    const drawn = JSON.stringify([...shown, Boolean(listing), `${state.problem}`]);
    if (drawn !== this.drawn) {
      this.drawn = drawn;
      refill(
        this.places,
        places.map((choice) => placeButton(state, choice)),
      );
      const items =
        place === PLAYING
          ? playing.map((played) => playingRow(state, played))
          : rows.map((row) => gameRow(state, row, (id) => this.open(id)));
      refill(this.rows, items);
      this.rows.hidden = items.length === 0;
      fill(this.message, ...this.messageFor(items.length));
    }
    this.showPlace();
    const { from = 0, total = 0 } = listing ?? {};
    this.pager.show(lang, from / PAGE_SIZE + 1, Math.ceil(total / PAGE_SIZE));
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => host.setParams(state.params), CALM_MS);
  }

  dispose() {
    this.stopListening();
    clearTimeout(this.addressTimer);
    clearTimeout(this.refreshTimer);
  }

  private showPlace() {
    if (!this.state.listing || this.shownPlace === this.state.place) return;
    this.shownPlace = this.state.place;
    this.places
      .querySelector("[aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private countText(playing: number): string {
    const { lang } = this.host;
    const { listing, selection, place, isFiltered } = this.state;
    if (place === PLAYING) return t(lang, "total", counted(lang, playing));
    if (selection) return t(lang, "selected", counted(lang, selection.size));
    return listing ? t(lang, isFiltered ? "matches" : "total", counted(lang, listing.total)) : "";
  }

  private messageFor(rows: number): Child[] {
    const { lang } = this.host;
    const { state } = this;
    const { problem, listing, place } = state;
    if (problem) return [h("p", { class: "problem", role: "alert" }, explain(lang, problem))];
    if (rows > 0) return [place === "bin" && h("p", { class: "note" }, t(lang, "binNote"))];
    const empty = (text: string, ...more: Child[]) => [
      h("div", { class: "games-empty" }, h("p", {}, text), ...more),
    ];
    if (!listing || !this.isReady) return empty(t(lang, "reading"));
    if (!state.isFiltered || !listing.places.counts[place]) {
      return empty(t(lang, place === "games" ? "noGames" : "emptyPlace"));
    }
    const cleared = { q: "", rule: "", result: "", notes: "" };
    const { counts } = listing.places;
    return empty(
      t(lang, "noMatch"),
      counts[place] !== counts.all && button(t(lang, "searchAll"), () => state.want({ in: "all" })),
      button(t(lang, "clearFilters"), () => state.want(cleared)),
    );
  }

  private open(id: string) {
    this.host.setParams(this.state.params);
    this.host.remember({ data: { from: id } });
    this.host.open("study", { params: { game: id } });
  }

  private openBackup(file?: Blob) {
    openBackup(this.host, () => this.state.refresh(), file);
  }

  private async turnTo(page: number) {
    await this.state.want({ page: page > 1 ? `${page}` : "" });
    this.heading.scrollIntoView({ block: "nearest" });
  }

  private refreshSoon() {
    if (this.refreshTimer) return;
    this.refreshTimer = setTimeout(() => {
      this.refreshTimer = undefined;
      this.state.refresh();
    }, CALM_MS);
  }
}

export const libraryScreen: Screen<PlayHost> = (root, host, { params, data }) => {
  adoptStyles(css);
  const screen = new GamesScreen(root, host, params);
  screen.start(data ?? {});
  return screen;
};
