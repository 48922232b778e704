// The two players' cards: colour, name, whose turn it is, score and clock.
import { fill, h, setText } from "../lib/dom";
import { siteText as t } from "../locales/text";
import { levelName } from "../play/levels";
import { face } from "../ui/faces";
import { sideName } from "../view/names";
import type { PlayerView } from "../wasm/slim";
import { clockText, isLow, timeLeft } from "./clock";
import { playerName } from "./describe";
import type { Shell } from "./shell";

const TICK_MS = 200;

export class Players {
  readonly element = h("div", { class: "players" });
  private readonly clocks = [0, 1].map(() => h("span", { class: "clock", role: "timer" }));
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly site: Shell) {}

  render() {
    const { players } = this.site.match.view;
    fill(this.element, ...players.map((player, index) => this.card(player, this.clocks[index])));
    this.tick();
  }

  private card(player: PlayerView, clock?: HTMLElement): HTMLElement {
    const { site } = this;
    const { match, lang, view } = site;
    const { look } = view.options;
    const { toAct, wins, seat, role } = player;
    const level = role === "computer" ? match.view.level : null;
    const colour = player.settled ? player.colour : undefined;
    const side = colour ? sideName(lang, colour, look) : t(lang, "undecided");
    const piece = h(
      "span",
      { class: `piece ${look} ${colour ?? "undecided"}`, role: "img", "aria-label": side },
      colour ? look === "paper" && side : "?",
    );
    const name = level === null ? playerName(match, player, view.options) : levelName(lang, level);
    const told = site.features.map((feature) => feature.playerNote?.(site, seat)).find(Boolean);
    const usual = level === null ? name !== side && colour && side : t(lang, "computer");
    const note = told ?? (toAct ? t(lang, "toAct") : usual);
    const hasWon = match.view.ending?.winner === seat;
    return h(
      "div",
      { class: hasWon ? "player winner" : "player", "aria-current": toAct && "true" },
      h("span", { class: "avatar" }, level !== null && face(level), piece),
      h(
        "span",
        { class: "who" },
        h("span", { class: "name" }, name),
        match.view.clock && clock,
        (told || !match.view.clock) && note && h("small", {}, note),
      ),
      h("b", { role: "img", "aria-label": t(lang, "wins", { count: wins }) }, `${wins}`),
    );
  }

  private tick() {
    clearTimeout(this.timer);
    const { lang, match } = this.site;
    const { clock, players } = match.view;
    if (!clock) return;
    for (const [index, player] of players.entries()) {
      const element = this.clocks[index] as HTMLElement;
      const left = timeLeft(player, clock, Date.now());
      const low = isLow(left, clock);
      setText(element, clockText(left));
      element.classList.toggle("low", low);
      element.title = low ? t(lang, "lowTime") : "";
    }
    if (clock.since !== null) this.timer = setTimeout(() => this.tick(), TICK_MS);
  }
}
