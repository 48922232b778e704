import { h } from "../lib/dom";
import { playText, siteText as t } from "../locales/text";
import { refusalRemark } from "../play/status";
import { pointName } from "../view/scene";
import type { Shell } from "./shell";

/** The box for typed moves. Rust reads the text; this shows the ghost and acts on it. */
export class TypedBox {
  private readonly input = h("input", {
    id: "typed",
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => this.preview(),
  });
  /** On a touch screen the class hides it, until it is asked for in the menu. */
  readonly element = h(
    "form",
    { class: "folded", onsubmit: (event: Event) => this.submit(event) },
    this.input,
  );

  constructor(private readonly site: Shell) {}

  render() {
    const { lang } = this.site;
    this.input.placeholder = t(lang, "typeHint", this.examples());
    this.input.setAttribute("aria-label", t(lang, "typeLabel"));
    if (this.input.value && this.input.matches(":focus")) this.preview();
  }

  /** The centre of this board, written both ways. */
  private examples() {
    const { width, height } = this.site.match.game.options();
    const [x, y] = [width >> 1, height >> 1];
    return { name: pointName({ x, y }, height), numbers: `${y + 1} ${x + 1}` };
  }

  private preview() {
    const typed = this.site.match.game.parseTyped(this.input.value);
    this.site.view.aim(typed.kind === "point" ? typed : undefined);
  }

  private submit(event: Event) {
    event.preventDefault();
    const { input, site } = this;
    const { match } = site;
    const typed = match.game.parseTyped(input.value);
    const text = input.value.trim().slice(0, 20);
    const { revision } = match;

    if (typed.kind === "point") match.pick({ x: typed.x, y: typed.y });
    else if (typed.kind === "pass") match.play(null);
    else if (typed.kind === "quit") site.newGame();
    else if (typed.kind === "off-board") match.say(refusalRemark(match, "off-board", null));
    else if (typed.kind === "unreadable") {
      const values = { text, ...this.examples() };
      match.say({ tone: "bad", text: ({ lang }) => t(lang, "unreadable", values) });
    } else if (typed.kind === "undo" && match.act("undo")) {
      match.say({ tone: "bad", text: ({ lang }) => playText(lang, "nothingToUndo") });
    }

    // What was refused stays, selected, to be mended or typed over.
    const refused = match.revision === revision && match.remark?.tone && typed.kind !== "quit";
    if (refused || (match.over && match.revision === revision)) input.select();
    else input.value = "";
    site.view.aim(undefined);
  }
}
