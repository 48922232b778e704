// A searchable list of games. It draws a page at a time, so its length costs next to nothing.
import { fill, h, setText } from "../lib/dom";
import type { Lang } from "../lib/i18n";
import { gamesText as t } from "../locales/text";
import { button } from "../ui/controls";
import { factsOfGame, nameOfGame } from "./describe";
import type { Summary } from "./worker/types";

const PAGE = 50;
/** A shorter list needs no search box. */
const SEARCHABLE = 8;

export interface ListActions<Game> {
  open(game: Game): void;
  remove?(game: Game): void;
  flag?(game: Game): string;
}

/** Where the user was in a list, to return to. */
export interface ListPlace {
  query: string;
  shown: number;
}

export class GameList<Game extends Summary> {
  private readonly search = h("input", {
    type: "search",
    name: "search",
    oninput: () => this.find(),
  });
  private readonly count = h("p", { class: "note", role: "status" });
  private readonly rows = h("ul", { class: "game-list" });
  private readonly more = button("", () => this.showMore());
  readonly element = h("div", { class: "stack" }, this.search, this.count, this.rows, this.more);
  private lang: Lang = "en";
  private games: Game[] = [];
  /** What a search looks in, made at the first search. */
  private texts?: string[];
  private shown: number;

  constructor(
    private readonly actions: ListActions<Game>,
    place?: ListPlace,
  ) {
    this.search.value = place?.query ?? "";
    this.shown = place?.shown ?? PAGE;
  }

  get place(): ListPlace {
    return { query: this.search.value, shown: this.shown };
  }

  show(lang: Lang, games: Game[]) {
    [this.lang, this.games, this.texts] = [lang, games, undefined];
    this.search.placeholder = this.search.ariaLabel = t(lang, "search");
    this.search.hidden = games.length < SEARCHABLE && !this.search.value;
    setText(this.more, t(lang, "showMore"));
    this.draw();
  }

  private find() {
    this.shown = PAGE;
    this.draw();
  }

  private showMore() {
    const first = this.shown;
    this.shown += PAGE;
    this.draw();
    this.rows.children[first]?.querySelector("button")?.focus();
  }

  private matches(): Game[] {
    const { lang, games } = this;
    const words = this.search.value.toLowerCase().match(/\S+/g);
    if (!words) return games;
    this.texts ??= games.map((game) =>
      `${nameOfGame(lang, game)} ${game.title} ${factsOfGame(lang, game)}`.toLowerCase(),
    );
    return games.filter((_, index) => words.every((word) => this.texts?.[index]?.includes(word)));
  }

  private draw() {
    const { lang, rows } = this;
    const matches = this.matches();
    const [count, total] = [matches.length, this.games.length];
    const focused = [...rows.children].findIndex((row) => row.contains(document.activeElement));
    setText(this.count, t(lang, count < total ? "matching" : "games", { count, total }));
    fill(rows, ...matches.slice(0, this.shown).map((game) => this.row(game)));
    rows.hidden = count === 0;
    this.more.hidden = count <= this.shown;
    if (focused >= 0) rows.children[Math.min(focused, count - 1)]?.querySelector("button")?.focus();
  }

  private row(game: Game): HTMLElement {
    const { lang, actions } = this;
    const [name, flag] = [nameOfGame(lang, game), actions.flag?.(game)];
    const facts = h(
      "small",
      {},
      factsOfGame(lang, game),
      flag && h("b", { class: "bad" }, ` · ${flag}`),
    );
    const open = h(
      "button",
      { type: "button", onclick: () => actions.open(game) },
      h("span", {}, name),
      facts,
    );
    const label = t(lang, "deleteGame", { name });
    const remove = { type: "button", class: "icon", "aria-label": label, title: label };
    return h(
      "li",
      {},
      open,
      actions.remove && h("button", { ...remove, onclick: () => actions.remove?.(game) }, "×"),
    );
  }
}
