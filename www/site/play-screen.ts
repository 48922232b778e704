// What surrounds the board on the Play screen: players, status, buttons, moves and the move box.
import { fill, h, setText } from "../lib/dom";
import { siteText as t } from "../locales/text";
import type { NextStep } from "../play/host";
import { openingTitle } from "../play/named-opening";
import { nameOf, statusText } from "../play/status";
import { ButtonRow } from "../ui/buttons";
import type { Ending, Seat } from "../wasm/play";
import { describeMatch } from "./describe";
import { playActions } from "./play-actions";
import { Players } from "./players";
import type { Shell } from "./shell";
import { tipFor } from "./tips";
import { TypedBox } from "./typed-box";

/** A longer status is set smaller. A character of Chinese, Japanese or Korean counts as two. */
const HEADLINE_LENGTH = 28;
const WIDE_CHARACTERS = /[\u2e80-\ud7af]/g;
/** For how many moves the opening's name is shown. */
const NAMED_FOR_MOVES = 10;

function moodOf(ending: Ending | null, you: Seat | null): string {
  if (!ending) return "";
  if (!ending.winner) return "ended";
  return you && you !== ending.winner ? "ended lost" : "ended won";
}

export class PlayScreen {
  private readonly typed: TypedBox;
  private readonly players: Players;
  private readonly status = h("p", { id: "status", role: "status" });
  private readonly detail = h("p", { class: "detail", "aria-live": "polite" });
  private readonly leading = new ButtonRow("leading");
  private readonly panel = h("div", { class: "panel" });
  private readonly card = h("div");
  private readonly tools = new ButtonRow("tools");
  private readonly extras = h("div", { class: "extras" });
  private readonly moves = h("ol", { class: "moves", tabindex: 0 });
  private readonly note = h("p", { class: "note" });
  /** The end for which the features have been asked for a next step, and their answer. */
  private ended?: { key: unknown[]; step?: NextStep };

  constructor(
    private readonly site: Shell,
    root: HTMLElement,
  ) {
    this.typed = new TypedBox(site);
    this.players = new Players(site);
    const { status, detail, card, tools, extras, typed, moves, note } = this;
    card.append(h("div", { class: "words" }, status, detail), this.leading.element);
    root.prepend(this.players.element);
    this.panel.append(card, tools.element, extras, note, moves, typed.element);
    root.append(this.panel);
    new ResizeObserver(() => this.fit()).observe(root);
  }

  render() {
    const { site } = this;
    const { match, lang, view } = site;
    this.followEnd();
    const step = this.ended?.step;
    this.players.render();

    const { state } = match.computer;
    const told = site.features.map((feature) => feature.status?.(site)).find(Boolean);
    const text = told?.text ?? statusText(match, view.options);
    setText(this.status, text);
    this.status.classList.toggle("bad", match.remark?.tone === "bad" || state === "failed");
    this.status.classList.toggle("thinking", state === "thinking" || state === "slow");
    this.status.classList.toggle(
      "long",
      text.replace(WIDE_CHARACTERS, "..").length > HEADLINE_LENGTH,
    );
    const detail = told?.detail ?? step?.text;
    setText(this.detail, detail ?? this.aside());
    this.detail.classList.toggle("aside", detail === undefined);
    this.card.className = `verdict ${moodOf(match.view.ending, match.view.you)}`;
    const { leading, tools } = playActions(site, step);
    this.leading.show(leading);
    this.tools.show(tools);
    this.showExtras();
    this.listMoves();
    this.typed.render();

    setText(this.note, match.session.link() ? t(lang, "trust") : "");
    this.fit();
  }

  /** The board never makes way for words, so on a small screen the panel has to draw in. */
  private fit() {
    const { panel } = this;
    panel.className = "panel";
    for (const step of ["tight", "tighter"]) {
      if (panel.scrollHeight > panel.clientHeight) panel.classList.add(step);
    }
  }

  /** The line under the status, which gives way to a remark. */
  private aside(): string {
    const { match, lang, keeping } = this.site;
    const { game, view } = match;
    const { draws } = view.score;
    if (match.over) return draws ? t(lang, "draws", { count: draws }) : "";
    if (match.remark) return "";
    const tip = tipFor(lang, match, keeping.id);
    if (tip) return tip;
    const { moves } = game.status();
    const name = moves <= NAMED_FOR_MOVES && openingTitle(lang, game.details().named);
    if (name) return t(lang, "namedOpening", { name });
    const greeting = `says${view.level}`;
    return moves < 2 && !view.opening && t.has(lang, greeting) ? t(lang, greeting) : "";
  }

  /** A panel that is there already stays untouched, and so keeps its focus. */
  private showExtras() {
    const { site, extras } = this;
    const panels = site.features.flatMap((feature) => feature.panel?.(site) ?? []);
    const isSame = (panel: Element, index: number) => extras.children[index] === panel;
    if (panels.length !== extras.children.length || !panels.every(isSame)) fill(extras, ...panels);
  }

  private listMoves() {
    const { match, lang, view } = this.site;
    const { game } = match;
    const names = (game.moves().match(/\S+/g) ?? []).map((move) => {
      if (view.options.labels === "letters" && move !== "pass") return move;
      const typed = game.parseTyped(move);
      return typed.kind === "point" ? nameOf(typed, game, view.options) : "–";
    });
    this.moves.setAttribute("aria-label", t(lang, "moveList"));
    if (names.join("") === this.moves.textContent) return;
    // Laying out a long list anew would take longer than a frame.
    const items = [...this.moves.children];
    const changed = items.findIndex((item, index) => item.textContent !== names[index]);
    const kept = changed < 0 ? items.length : changed;
    for (const item of items.slice(kept)) item.remove();
    this.moves.append(
      ...names.slice(kept).map((name, at) => h("li", { value: kept + at + 1 }, name)),
    );
    this.moves.scrollTop = this.moves.scrollHeight;
  }

  /** Asks the features once for each end, and again in a new language. */
  private followEnd() {
    const { site } = this;
    const { match } = site;
    const key = [match, match.revision, site.lang];
    if (!match.over) this.ended = undefined;
    if (!match.over || key.every((part, index) => part === this.ended?.key[index])) return;
    const ended: typeof this.ended = { key };
    this.ended = ended;
    const game = describeMatch(match, site.view.options);
    const steps: (NextStep | undefined)[] = [];
    for (const [index, feature] of site.features.entries()) {
      feature.nextStep?.(site, game).then((step) => {
        steps[index] = step;
        ended.step = steps.find(Boolean);
        if (this.ended === ended) this.render();
      }, console.warn);
    }
  }
}
