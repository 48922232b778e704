// What a library knows of the position on the board, however that was reached.
import { type Child, h } from "../../lib/dom";
import { connect, startCall } from "../../library/client";
import type { Book } from "../../library/worker/explorer-calls";
import { explorerText as t } from "../../locales/text";
import { button } from "../../ui/controls";
import { type Mark, type Point, samePoint } from "../../view/scene";
import type { KnownMove, KnownPosition } from "../../wasm/full";
import { nameOfPoint, type Position, pointOf } from "../study/position";
import type { TabHost } from "../study/tab";
import { Follower } from "./follower";
import { indexState, note } from "./parts";

export class BookPane {
  /** The kept library to look in. If empty, it is the one on the board. */
  source = "";
  private readonly follower: Follower<KnownPosition>;

  constructor(
    private readonly host: TabHost,
    changed: () => void,
  ) {
    this.follower = new Follower(changed);
  }

  get book(): Book {
    return { key: this.host.game.key, id: this.source || undefined };
  }

  get isIndexing(): boolean {
    return this.follower.isIndexing;
  }

  follow({ view }: Position) {
    const { book, host } = this;
    this.follower.ask({
      indexName: JSON.stringify([book, !book.id && view.revision]),
      index: (progress) => startCall(host.site, "indexBook", [book], progress),
      lookUpName: JSON.stringify([book, view.position]),
      lookUp: () => connect(host.site)("lookUpInBook", book, view.position),
    });
  }

  stop() {
    this.follower.stop();
  }

  /** What the board does not already show of its own node. */
  marks({ view, options: { lang } }: Position): Mark[] {
    const { moves = [], labels = [] } = this.follower.answer ?? {};
    const isNew = (point: Point) => !view.markup.labels.some((own) => samePoint(own.point, point));
    const texts = labels.filter(({ point }) => isNew(point));
    const own = view.next.map(pointOf);
    const rings = moves.flatMap(({ points, transposes }): Mark[] => {
      const isShown = points.some((point) => own.some((next) => samePoint(next, point)));
      const label = t(lang, transposes ? "transposingMove" : "knownMove");
      const shape = transposes ? "square" : "ring";
      return isShown ? [] : [{ ...(points[0] as Point), shape, tone: "good", label }];
    });
    return [...rings, ...texts.map(({ point, text }) => ({ ...point, text, label: text }))];
  }

  /** The remarks that stand at the position's other nodes. */
  render(position: Position): Child[] {
    const { lang } = position.options;
    const { answer } = this.follower;
    const state = indexState(lang, this.follower);
    if (!answer) return [state];
    const isEmpty = answer.moves.length === 0 && !this.isIndexing;
    const rows = answer.moves.map((move) => this.row(position, answer, move));
    return [
      state,
      ...answer.comments.map((comment) => h("p", { class: "explorer-comment" }, comment)),
      isEmpty && note(t(lang, answer.nodes.length > 0 ? "lineEnds" : "notInLibrary")),
      h("div", { class: "explorer-rows" }, ...rows),
      this.otherOrders(position, answer),
    ];
  }

  private row(position: Position, { labels }: KnownPosition, move: KnownMove): HTMLElement {
    const { points, transposes, comment } = move;
    const isAt = (at?: Point) => points.some((point) => samePoint(point, at));
    // Of a move's twins, the one that the tree already has here adds no node.
    const point = position.view.next.map(pointOf).find(isAt) ?? (points[0] as Point);
    const order = transposes && h("em", {}, t(position.options.lang, "byAnotherOrder"));
    const name = nameOfPoint(position, point);
    return h(
      "button",
      { type: "button", name, class: "known-move", onclick: () => this.host.play(point) },
      h("b", {}, name),
      h("span", {}, labels.find((label) => isAt(label.point))?.text),
      h("small", {}, order, comment),
    );
  }

  /** Leads round the nodes of the open library that have this position. */
  private otherOrders({ view, options: { lang } }: Position, { nodes }: KnownPosition): Child {
    const others = nodes.filter((node) => node !== view.node).sort((a, b) => a - b);
    const next = others.find((node) => node > view.node) ?? others[0];
    if (this.source || next === undefined) return undefined;
    return h(
      "div",
      { class: "explorer-lead" },
      note(t(lang, "otherOrders", { count: others.length })),
      button(t(lang, "goThere"), () => this.host.goTo(next)),
    );
  }
}
