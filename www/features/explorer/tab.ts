// The study board's Explorer tab: the position in a library, in many games, and as a drill.
import { adoptStyles, type Child, fill, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { connect, onLibraryChange } from "../../library/client";
import type { Places } from "../../library/worker/catalogue";
import { explorerText as t } from "../../locales/text";
import { button, keepingFocus, segments } from "../../ui/controls";
import { field } from "../../ui/dialog";
import { sideName } from "../../view/names";
import type { Colour, Point } from "../../view/scene";
import type { Position } from "../study/position";
import type { Tab, TabHost, TabOverlay } from "../study/tab";
import { BookPane } from "./book-pane";
import { DrillPane } from "./drill-pane";
import css from "./explorer.css";
import { GamesPane } from "./games-pane";
import { openMergeDialog } from "./merge-dialog";
import { type Choice, chooser, collectionChoices, libraryChoices } from "./parts";

const PANES = ["library", "games", "drill"] as const;
type Pane = (typeof PANES)[number];

/** What she last looked in. It lasts from one game to the next, as she opens those that she finds. */
const last = { pane: undefined as Pane | undefined, library: "", collection: "" };

export class ExplorerTab implements Tab {
  readonly name = "explorer";
  private readonly controls = h("div", { class: "study-section" });
  private readonly findings = h("div", { class: "study-section" });
  readonly element = h(
    "section",
    { class: "study-section explorer" },
    this.controls,
    this.findings,
  );
  private readonly book: BookPane;
  private readonly games: GamesPane;
  private readonly drill: DrillPane;
  private pane: Pane;
  private position?: Position;
  private isOpen = false;
  private places?: Places;
  private stopListening?: () => void;
  /** What the controls were last drawn for. Drawing them again would close an open list. */
  private drawn = "";

  constructor(private readonly host: TabHost) {
    adoptStyles(css);
    const changed = () => this.redraw();
    this.book = new BookPane(host, changed);
    this.games = new GamesPane(host, changed);
    this.drill = new DrillPane(host, this.book, changed);
    const { isLibrary } = host.game.view.summary;
    this.pane = isLibrary ? "library" : last.pane === "library" ? "library" : "games";
    this.book.source = isLibrary ? "" : last.library;
    this.games.source = last.collection;
  }

  label(lang: Lang): string {
    return t(lang, "tab");
  }

  show(position: Position, isOpen: boolean) {
    const before = this.position?.view;
    const hasMoved = position.view.position !== before?.position;
    const hasGrownOrShrunk = position.view.summary.nodes !== before?.summary.nodes;
    if (hasMoved || hasGrownOrShrunk || !isOpen) this.drill.stop();
    this.position = position;
    this.isOpen = isOpen;
    if (isOpen && !this.stopListening) {
      this.stopListening = onLibraryChange(() => this.readPlaces());
      this.readPlaces();
    }
    this.draw();
  }

  overlay(): TabOverlay {
    const { position } = this;
    if (!position) return {};
    return { marks: (this.drill.isRunning ? this.drill : this.followed())?.marks(position) };
  }

  takeOver() {
    return this.position && this.drill.takeOver(this.position);
  }

  pick(point: Point): boolean {
    this.drill.answer(point);
    return this.drill.isRunning;
  }

  step(): boolean {
    return this.drill.isRunning;
  }

  escape() {
    this.drill.stop();
  }

  stop() {
    for (const pane of [this.book, this.games, this.drill]) pane.stop();
    this.stopListening?.();
    this.stopListening = undefined;
    this.position = undefined;
    connect(this.host.site)("closeBook", this.host.game.key).catch(console.warn);
  }

  /** A library shows what it knows of a position whichever tab is open. */
  private followed(): BookPane | GamesPane | undefined {
    if (this.isOpen) return this.pane === "games" ? this.games : this.book;
    return this.position?.view.summary.isLibrary ? this.book : undefined;
  }

  private async readPlaces() {
    const { book, games, host } = this;
    const places = await connect(host.site)("places").catch((error) => host.site.complain(error));
    if (!places) return;
    this.places = places;
    games.changes++;
    if (!places.libraries.some(({ id }) => id === book.source)) book.source = "";
    if (!places.collections.some(({ id }) => id === games.source)) games.source = "";
    this.redraw();
  }

  private redraw() {
    if (!this.position) return;
    this.draw();
    this.host.redraw();
  }

  private draw() {
    const { position, pane } = this;
    if (!position) return;
    const followed = this.followed();
    for (const other of [this.book, this.games]) if (other !== followed) other.stop();
    followed?.follow(position);
    if (!this.isOpen) return;
    this.drawControls(position);
    const shown = { library: this.book, games: this.games, drill: this.drill }[pane];
    const merge = () => openMergeDialog(this.host, position, this.places);
    const canMerge = pane === "library" && !this.book.source;
    keepingFocus(this.findings, () =>
      fill(
        this.findings,
        ...shown.render(position),
        canMerge && button(t(position.options.lang, "mergeGames"), merge),
      ),
    );
  }

  private drawControls(position: Position) {
    const { lang, look } = position.options;
    const { pane, book, games, places, drill } = this;
    const libraries = libraryChoices(lang, places, this.host.game.id);
    const collections = collectionChoices(lang, places);
    const state = JSON.stringify([lang, look, pane, libraries, collections, drill.isRunning]);
    if (state === this.drawn) return;
    this.drawn = state;
    const choosePane = (chosen: Pane) => {
      this.pane = chosen;
      last.pane = chosen;
      drill.stop();
      this.redraw();
    };
    const chooseLibrary = (id: string) => {
      book.source = id;
      last.library = id;
      this.redraw();
    };
    const chooseCollection = (id: string) => {
      games.source = id;
      last.collection = id;
      this.redraw();
    };
    const panes = PANES.map((name): [Pane, string] => [name, t(lang, `pane-${name}`)]);
    const books: Choice[] = [["", t(lang, "thisTree")], ...libraries];
    const hasBooks = pane !== "games" && libraries.length > 0 && !drill.isRunning;
    keepingFocus(this.controls, () =>
      fill(
        this.controls,
        segments("pane", t(lang, "tab"), panes, pane, choosePane),
        hasBooks && chooser("library", t(lang, "lookIn"), books, book.source, chooseLibrary),
        pane === "games" &&
          h(
            "div",
            { class: "explorer-filter" },
            chooser("collection", t(lang, "lookIn"), collections, games.source, chooseCollection),
            ...this.playerFilter(position),
          ),
      ),
    );
  }

  private playerFilter({ options: { lang, look } }: Position): Child[] {
    const { games } = this;
    const name = h("input", { name: "player", type: "text", autocomplete: "off" });
    name.value = games.player;
    name.addEventListener("input", () => {
      games.player = name.value;
      this.redraw();
    });
    const sides = (["black", "white"] as const).map(
      (side): Choice => [side, sideName(lang, side, look)],
    );
    const chooseColour = (colour: string) => {
      games.colour = (colour as Colour) || null;
      this.redraw();
    };
    const colours: Choice[] = [["", t(lang, "eitherColour")], ...sides];
    return [
      field(t(lang, "player"), name),
      chooser("colour", t(lang, "playing"), colours, games.colour ?? "", chooseColour),
    ];
  }
}
