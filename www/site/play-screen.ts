// What surrounds the board on the Play screen: players, status, buttons and the move box.

import { fill, h, setText } from "../lib/dom";
import type { Lang } from "../lib/i18n";
import { playText, siteText as t } from "../locales/text";
import { choiceActions, computerAction, redoAction, undoAction } from "../play/actions";
import { statusText } from "../play/status";
import { type Action, ButtonRow } from "../ui/buttons";
import { ruleName } from "../ui/errors";
import { sideName } from "../view/names";
import type { Game, Seat } from "../wasm/slim";
import { rematch, sendLink } from "./friend";
import type { Site } from "./site";
import { TypedBox } from "./typed-box";

/** "15×15 · Renju", or "3×3 · 3 in a row". */
export function describeRules(lang: Lang, game: Game): string {
  const { width, height, k, rule, swap2 } = game.options();
  const row = (rule === "freestyle" || k !== 5) && t(lang, "inARow", { k });
  const parts = [`${width}×${height}`, rule !== "freestyle" && ruleName(lang, rule), row];
  return [...parts, swap2 && "Swap2"].filter(Boolean).join(" · ");
}

export class PlayScreen {
  private readonly players = h("div", { class: "players" });
  private readonly status = h("p", { id: "status", role: "status" });
  private readonly buttons = new ButtonRow();
  private readonly note = h("p", { class: "note" });
  private readonly typed: TypedBox;

  constructor(
    private readonly site: Site,
    root: HTMLElement,
  ) {
    this.typed = new TypedBox(site);
    root.prepend(this.players);
    const { status, buttons, typed, note } = this;
    root.append(h("div", { class: "panel" }, status, buttons.element, typed.element, note));
  }

  render() {
    const { session, match, lang, view } = this.site;
    const { draws } = session.score;
    const rules = describeRules(lang, match.game);
    const about = draws ? `${rules} · ${t(lang, "draws", { count: draws })}` : rules;
    fill(
      this.players,
      this.player("first"),
      this.player("second"),
      h("p", { class: "rules" }, about),
    );

    const { state } = match.computer;
    const text = statusText(match, view.options);
    setText(this.status, text);
    this.status.classList.toggle("bad", match.remark?.tone === "bad" || state === "failed");
    this.status.classList.toggle("thinking", state === "thinking" || state === "slow");
    this.status.classList.toggle("long", text.length > (lang === "en" ? 28 : 16));
    this.buttons.show(this.actions());
    this.typed.render();

    const trust = match.opponent.kind === "link" ? t(lang, "trust") : "";
    setText(this.note, session.saved ? trust : t(lang, "not-saving"));
    this.note.classList.toggle("bad", !session.saved);
  }

  private player(seat: Seat): HTMLElement {
    const { session, match, lang, view } = this.site;
    const { look } = view.options;
    const colour = session.colourOf(seat);
    const active = !match.over && match.game.details().seat === seat;
    const wins = session.score[seat];
    const side = colour && sideName(lang, colour, look);
    return h(
      "div",
      { class: "player", "aria-current": active && "true" },
      h(
        "span",
        { class: `piece ${look} ${colour ?? "undecided"}`, role: "img", "aria-label": side ?? "?" },
        colour ? look === "paper" && side : "?",
      ),
      h("span", { class: "name" }, session.nameOf(seat, view.options)),
      h("b", { role: "img", "aria-label": t(lang, "wins", { count: wins }) }, `${wins}`),
    );
  }

  /** At most four, which with Menu makes five. */
  private actions(): (Action | false | undefined)[] {
    const { site } = this;
    const { match, lang } = site;
    const { options } = site.view;
    const { opponent, over } = match;
    const undo = undoAction(match, options);
    const choices = choiceActions(match, options);
    if (choices.length > 0) return [undo, ...choices];

    const newGame = { label: t(lang, "newGame"), run: () => site.newGame() };
    const review = site.screens.has("review") && {
      label: t(lang, "review"),
      run: () => site.openWithGame("review"),
    };
    if (opponent.kind === "link") {
      const unsent = match.game.details().step > opponent.shared;
      const send = {
        label: t(lang, unsent || match.yourTurn || opponent.shared === 0 ? "send" : "sendAgain"),
        run: () => sendLink(site),
        disabled: match.yourTurn,
        primary: !match.yourTurn && (unsent || opponent.shared === 0),
      };
      const again = { label: t(lang, "rematch"), run: () => rematch(site), primary: !unsent };
      return over ? [unsent ? undo : review, send, again, newGame] : [undo, send, newGame];
    }
    if (over) {
      const again = { label: playText(lang, "playAgain"), run: () => site.playAgain() };
      return [undo, review, { ...again, primary: true }, newGame];
    }
    const hint = {
      label: playText(lang, "hint"),
      run: () => site.hint(),
      disabled: !match.yourTurn || match.game.details().phase !== "play",
    };
    return [undo, redoAction(match, options), computerAction(match, options) ?? hint, newGame];
  }
}
