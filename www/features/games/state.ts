// What My games shows, and all that can be done there. It knows no DOM.
import type { Lang } from "../../lib/i18n";
import { type Ask, linkOf } from "../../library/client";
import type { Query, Sort } from "../../library/worker/catalogue";
import type { Listing } from "../../library/worker/list-calls";
import { errorsText, gamesText as t } from "../../locales/text";
import type { PlayHost } from "../../play/host";
import { lists, openingTitle } from "../../play/lists";
import type { Params } from "../../ui/host";
import { OPENINGS, RESULTS, RULES, SORTS } from "./choices";

export const PAGE_SIZE = 50;
/** The games of the desk, which the worker knows nothing of. */
export const PLAYING = "playing";
const FIXED_PLACES = ["games", PLAYING, "libraries", "all", "bin"];

/** What the address holds. */
export interface Wanted {
  in?: string;
  q?: string;
  sort?: string;
  rule?: string;
  result?: string;
  notes?: string;
  page?: string;
}

function searchWords(lang: Lang): Record<string, string> {
  return Object.fromEntries([
    ...[...RULES, ...OPENINGS].map((code) => [code, errorsText(lang, code)]),
    ...RESULTS.map(([code, key]) => [code, t(lang, key)]),
    ...lists().namedOpenings.map((code) => [code, openingTitle(lang, code)]),
  ]);
}

export class GamesState {
  readonly ask: Ask;
  listing?: Listing;
  problem?: unknown;
  /** While she is selecting, the ids that she has ticked. */
  selection?: Set<string>;
  private loading?: Promise<void>;
  private isStale = false;
  /** Where the screen opens, if the address names no place. */
  private home?: string;

  constructor(
    readonly host: PlayHost,
    public wanted: Wanted,
    private readonly changed: () => void,
  ) {
    this.ask = linkOf(host).ask;
  }

  get place(): string {
    return this.wanted.in ?? this.home ?? "games";
  }

  get isCollection(): boolean {
    return !FIXED_PLACES.includes(this.place);
  }

  get sort(): Sort {
    const chosen = SORTS.find(([sort]) => sort === this.wanted.sort)?.[0];
    if (chosen) return chosen;
    if (this.isCollection) return "file";
    return this.place === "libraries" ? "size" : "recent";
  }

  get isFiltered(): boolean {
    const { q, rule, result, notes } = this.wanted;
    return Boolean(q?.trim() || rule || result || notes);
  }

  get query(): Query {
    const { q: search, rule, result, notes } = this.wanted;
    const words = search ? searchWords(this.host.lang) : undefined;
    return {
      place: this.place,
      sort: this.sort,
      search,
      rule,
      result,
      notes: Boolean(notes),
      words,
    };
  }

  get params(): Params {
    return Object.fromEntries(Object.entries(this.wanted).filter(([, value]) => value));
  }

  /** Any other list starts at its first page, with nothing ticked. */
  want(changes: Wanted): Promise<void> {
    this.wanted = { ...this.wanted, page: undefined, ...changes };
    if (!("page" in changes || "sort" in changes)) this.selection &&= new Set();
    if ("in" in changes) this.selection = undefined;
    return this.refresh();
  }

  select(selection?: Set<string>) {
    this.selection = selection;
    this.changed();
  }

  /** However often it is called, one listing is asked for at a time, and the last one is current. */
  refresh(): Promise<void> {
    this.isStale = true;
    this.loading ??= this.load();
    return this.loading;
  }

  private async load() {
    while (this.isStale) {
      this.isStale = false;
      try {
        await this.fetch();
        this.problem = undefined;
      } catch (error) {
        this.problem = error;
      }
      this.changed();
    }
    this.loading = undefined;
  }

  private async fetch() {
    const page = Math.floor(Number(this.wanted.page)) || 1;
    const listing = await this.ask("list", this.query, page - 1, PAGE_SIZE);
    const { counts, collections } = listing.places;
    if (this.isCollection && !collections.some(({ id }) => id === this.place) && !this.isStale) {
      this.wanted = { ...this.wanted, in: undefined };
      this.isStale = true;
    } else if (!this.home && !this.wanted.in && !counts.games && counts.all) {
      this.home = "all";
      this.isStale = true;
    } else {
      if (counts.all) this.home ??= "games";
      this.listing = listing;
    }
  }
}
