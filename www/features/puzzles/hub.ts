// The list of puzzles, with what to do next at the top.
import { fill, h } from "../../lib/dom";
import { isPracticeBeingSaved } from "../../library/practice";
import { isBeingSaved, readProgress } from "../../library/puzzle-progress";
import { puzzlesText as t } from "../../locales/text";
import type { Host, Params, ScreenHandle, ScreenInput } from "../../ui/host";
import { filterOf, puzzleParams } from "./address";
import { offerCards } from "./offers";
import { Shelves } from "./shelves";
import { tile } from "./tiles";

/** How the list was left, for Back. */
interface Place {
  open: Set<string>;
  scroll: number;
}

export function hubPage(
  root: HTMLElement,
  host: Host,
  { params, data }: ScreenInput & { params: Params },
): ScreenHandle {
  const place = (data as Place | undefined) ?? { open: new Set<string>(), scroll: 0 };
  const scroller = root.parentElement as HTMLElement;
  const offers = h("div", { class: "puzzle-offers" });
  const drawOffers = () => fill(offers, ...offerCards(host, shelves.filter));
  const shelves: Shelves = new Shelves(filterOf(params), place.open, {
    tile: (puzzle) =>
      tile(host.lang, puzzle, readProgress(), () =>
        host.open("puzzles", { params: puzzleParams(puzzle, shelves.filter) }),
      ),
    filterChanged() {
      const { theme, rule } = shelves.filter;
      host.setParams(theme ? { theme, rule } : {});
      drawOffers();
    },
  });

  const update = () => {
    const { lang } = host;
    const pick = () => host.open("puzzles", { params: { view: "pick" } });
    drawOffers();
    const page = h(
      "div",
      { class: "puzzle-page" },
      !(isBeingSaved() && isPracticeBeingSaved()) &&
        h("p", { class: "note bad" }, t(lang, "notSaved")),
      offers,
      h("h2", {}, t(lang, "all")),
      ...shelves.render(lang),
      h("button", { type: "button", class: "quiet", onclick: pick }, t(lang, "pick")),
    );
    fill(root, page);
  };

  const noteScroll = () => {
    place.scroll = scroller.scrollTop;
  };
  // The day may have changed while the page was out of sight, and another tab may have been used.
  const refresh = () => document.hidden || drawOffers();
  update();
  host.remember({ params, data: place });
  scroller.scrollTo(0, place.scroll);
  scroller.addEventListener("scroll", noteScroll);
  document.addEventListener("visibilitychange", refresh);
  return {
    update,
    dispose() {
      scroller.removeEventListener("scroll", noteScroll);
      document.removeEventListener("visibilitychange", refresh);
    },
  };
}
