// Searching the comments of the whole tree. Its results stand in the tree's place.
import { fill, h, setText } from "../../lib/dom";
import { studyText as t } from "../../locales/text";
import type { CommentHits, Hit } from "../../wasm/full";
import type { Controller } from "./controller";
import { ICON, iconButton, nameButton } from "./icons";
import type { Position } from "./position";
import { moveText, stoneOf } from "./tree";

export class SearchBox {
  private readonly input = h("input", { name: "search", type: "text", autocomplete: "off" });
  private readonly close = iconButton(ICON.close, () => this.state.togglePrompt("search"));
  private readonly count = h("p", { class: "note", role: "status" });
  private readonly hits = h("div", { class: "study-hits" });
  readonly element = h(
    "div",
    { class: "study-search", hidden: true },
    h(
      "form",
      { class: "study-prompt", role: "search", onsubmit: (event: Event) => this.next(event) },
      this.input,
      this.close,
    ),
    this.count,
    this.hits,
  );
  private found?: CommentHits;
  /** The text and the game's revision that `found` is for. */
  private searched = "";
  private isSearching = false;
  private drawn?: Position;

  constructor(private readonly state: Controller) {
    this.input.addEventListener("input", () => this.search());
  }

  show(isOpen: boolean) {
    const { lang } = this.state.position.options;
    const opens = isOpen && this.element.hidden;
    this.element.hidden = !isOpen;
    if (!isOpen) return;
    this.input.placeholder = t(lang, "searchComments");
    this.input.ariaLabel = this.input.placeholder;
    nameButton(this.close, t(lang, "closePrompt"));
    if (opens) this.input.focus({ preventScroll: true });
    if (this.drawn !== this.state.position) this.showHits();
    this.drawn = this.state.position;
    this.search();
  }

  /** One search at a time: in a large library she types faster than it answers. */
  private async search() {
    const { state, input } = this;
    const wanted = `${state.position.view.revision} ${input.value}`;
    if (this.isSearching || wanted === this.searched) return;
    this.isSearching = true;
    this.searched = wanted;
    try {
      this.found = await state.game.query("search", input.value);
      this.showHits();
    } catch (error) {
      state.site.complain(error);
    }
    this.isSearching = false;
    if (this.element.isConnected) this.search();
  }

  /** Enter goes from each result to the next. */
  private next(event: Event) {
    event.preventDefault();
    const hits = this.found?.hits ?? [];
    const at = hits.findIndex(({ node }) => node.id === this.state.position.view.node);
    const hit = hits[at + 1] ?? hits[0];
    if (hit) this.state.goTo(hit.node.id);
  }

  private showHits() {
    if (!this.found) return;
    const { hits, total } = this.found;
    const { lang } = this.state.position.options;
    const key = total > hits.length ? "someFound" : "found";
    const values = { count: total, shown: hits.length };
    setText(this.count, total > 0 ? t(lang, key, values) : t(lang, "noneFound"));
    const hadFocus = this.hits.contains(document.activeElement);
    fill(this.hits, ...hits.map((hit) => this.row(hit)));
    const current = this.hits.querySelector<HTMLElement>("[aria-current]");
    if (hadFocus) current?.focus({ preventScroll: true });
  }

  private row({ node, before, text, after }: Hit): HTMLElement {
    const { position } = this.state;
    return h(
      "button",
      {
        type: "button",
        class: "node",
        "aria-current": node.id === position.view.node && "step",
        onclick: () => this.state.goTo(node.id),
      },
      stoneOf(node),
      ...moveText(position, node),
      h("small", {}, before, text && h("mark", {}, text), after),
    );
  }
}
