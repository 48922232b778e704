// The two players' cards: colour, name, whose turn it is, score and clock.
import { fill, h, setText } from "../lib/dom";
import { siteText as t } from "../locales/text";
import { levelName } from "../play/levels";
import { face } from "../ui/faces";
import { sideName } from "../view/names";
import type { PlayerView } from "../wasm/play";
import { clockText, isLow, timeLeft } from "./clock";
import { playerName } from "./describe";
import type { Shell } from "./shell";
import { vibrate } from "./sound";

const TICK_MS = 200;

export class Players {
  private readonly cards = h("div");
  private readonly clocks = [0, 1].map(() => h("span", { class: "clock", role: "timer" }));
  /** Tells a screen reader, once, of time that has become low. */
  private readonly warning = h("span", { class: "unseen", role: "alert" });
  readonly element = h("div", { class: "players" }, this.cards, this.warning);
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly site: Shell) {}

  render() {
    const { players } = this.site.match.view;
    const cards = players.map((player, index) => this.card(player, this.clocks[index]));
    fill(this.cards, ...cards);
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
    const note = told?.text ?? (toAct ? t(lang, "toAct") : usual);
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
        (told || !match.view.clock) &&
          note &&
          h("small", { class: told?.class, title: told?.text }, note),
      ),
      h("b", { role: "img", "aria-label": t(lang, "wins", { count: wins }) }, `${wins}`),
    );
  }

  private tick() {
    clearTimeout(this.timer);
    const { lang, match } = this.site;
    const { clock, players } = match.view;
    if (!clock) return this.warn(false);
    for (const [index, player] of players.entries()) {
      const element = this.clocks[index] as HTMLElement;
      const left = timeLeft(player, clock, Date.now());
      const low = isLow(left, clock);
      setText(element, clockText(left));
      element.classList.toggle("low", low);
      element.title = low ? t(lang, "lowTime") : "";
    }
    const mover = players.findIndex(({ toAct }) => toAct);
    this.warn(match.yourTurn && Boolean(this.clocks[mover]?.matches(".low")));
    if (clock.since !== null) this.timer = setTimeout(() => this.wake(), TICK_MS);
  }

  /** The match's own timer stands still while the device sleeps, so it may be late to call time. */
  private wake() {
    const { match } = this.site;
    const deadline = match.view.clock?.deadline;
    if (deadline && Date.now() >= deadline && match.can("call-time")) match.act("call-time");
    this.tick();
  }

  private warn(isLow: boolean) {
    const { lang, settings } = this.site;
    if (isLow && !this.warning.textContent && settings.values.vibration) vibrate("lowTime");
    setText(this.warning, isLow ? t(lang, "lowTime") : "");
  }
}
