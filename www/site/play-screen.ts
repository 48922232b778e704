// What surrounds the board on the Play screen: players, status, buttons and the move box.

import { fill, h, setText } from "../lib/dom";
import type { Lang } from "../lib/i18n";
import { errorsText, siteText as t } from "../locales/text";
import { choiceActions, commandAction, computerAction, linkToSend } from "../play/actions";
import { statusText } from "../play/status";
import { type Action, ButtonRow } from "../ui/buttons";
import { ruleName } from "../ui/errors";
import { sideName } from "../view/names";
import type { Game, PlayerView } from "../wasm/slim";
import { sendLink } from "./friend";
import { playerName } from "./session";
import type { Site } from "./site";
import { TypedBox } from "./typed-box";

/** "15×15 · Renju", or "3×3 · 3 in a row". */
export function describeRules(lang: Lang, game: Game): string {
  const { width, height, k, rule, opening } = game.options();
  const row = (rule === "freestyle" || k !== 5) && t(lang, "inARow", { k });
  const parts = [`${width}×${height}`, rule !== "freestyle" && ruleName(lang, rule), row];
  return [...parts, opening && errorsText(lang, opening)].filter(Boolean).join(" · ");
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
    const { draws } = match.view.score;
    const rules = describeRules(lang, match.game);
    const about = draws ? `${rules} · ${t(lang, "draws", { count: draws })}` : rules;
    fill(
      this.players,
      ...match.view.players.map((player) => this.player(player)),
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

    const trust = match.view.sharedId ? t(lang, "trust") : "";
    setText(this.note, session.saved ? trust : t(lang, "not-saving"));
    this.note.classList.toggle("bad", !session.saved);
  }

  private player(player: PlayerView): HTMLElement {
    const { match, lang, view } = this.site;
    const { look } = view.options;
    const { toAct: active, wins } = player;
    const colour = player.settled ? player.colour : undefined;
    const side = colour && sideName(lang, colour, look);
    return h(
      "div",
      { class: "player", "aria-current": active && "true" },
      h(
        "span",
        { class: `piece ${look} ${colour ?? "undecided"}`, role: "img", "aria-label": side ?? "?" },
        colour ? look === "paper" && side : "?",
      ),
      h("span", { class: "name" }, playerName(match, player, view.options)),
      h("b", { role: "img", "aria-label": t(lang, "wins", { count: wins }) }, `${wins}`),
    );
  }

  /** At most four, which with Menu makes five. */
  private actions(): (Action | false | undefined)[] {
    const { site } = this;
    const { match, lang } = site;
    const undo = commandAction(match, lang, "undo");
    const choices = choiceActions(match, site.view.options);
    if (choices.length > 0) return [undo, ...choices];

    const newGame = { label: t(lang, "newGame"), run: () => site.newGame() };
    const review = { label: t(lang, "review"), run: () => site.openWithGame("review") };
    const unsent = match.view.awaits.kind === "sending";
    const send = Boolean(match.session.link()) && {
      label: t(lang, unsent || match.yourTurn ? "send" : "sendAgain"),
      run: () => sendLink(site),
      disabled: !linkToSend(match),
      primary: unsent,
    };
    if (match.over) {
      const next = match.can("rematch") ? "rematch" : "play-again";
      const again = commandAction(match, lang, next, () => site.playAgain());
      const first = send ? [unsent ? undo : review, send] : [undo, review];
      return [...first, again && { ...again, primary: !unsent }, newGame];
    }
    const hint = commandAction(match, lang, "hint", () => site.hint());
    const redo = commandAction(match, lang, "redo");
    return [undo, redo, computerAction(match, lang) ?? hint, send, newGame];
  }
}
