// The position editor. It only collects stones: the referee sees them when the user is done.
import { fill, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { studyText as t } from "../../locales/text";
import { button, keepingFocus, ruleField, segments, sizeField } from "../../ui/controls";
import { sideName } from "../../view/names";
import type { Colour, Point, Scene, ViewOptions } from "../../view/scene";
import type { Game, GameOptions } from "../../wasm/slim";

type Brush = Colour | "erase";
const CELL: Record<Brush, number> = { erase: 0, black: 1, white: 2 };

export interface EditorHost {
  redraw(): void;
  cancel(): void;
  done(options: GameOptions, cells: Uint8Array, turn: Colour): void;
}

export class Editor {
  readonly element = h("div", { class: "stack editor" });
  private board: Required<GameOptions>;
  private cells: Uint8Array;
  private turn: Colour;
  private brush: Brush = "black";

  constructor(
    game: Game,
    private readonly host: EditorHost,
  ) {
    this.board = { ...game.options(), opening: null };
    this.cells = game.cells();
    this.turn = game.status().turn;
  }

  scene(): Scene {
    const { width, height } = this.board;
    const turn = this.brush === "erase" ? null : this.brush;
    const cells = this.cells.slice();
    return { width, height, cells, turn, last: null, numbers: [], winning: [], forbidden: [] };
  }

  pick({ x, y }: Point) {
    const [index, cell] = [y * this.board.width + x, CELL[this.brush]];
    this.cells[index] = this.cells[index] === cell ? 0 : cell;
    this.host.redraw();
  }

  show({ lang, look }: ViewOptions) {
    const sides = (["black", "white"] as const).map((colour): [Colour, string] => [
      colour,
      sideName(lang, colour, look),
    ]);
    const brushes: [Brush, string][] = [...sides, ["erase", t(lang, "erase")]];
    keepingFocus(this.element, () =>
      fill(
        this.element,
        h("p", { class: "note" }, t(lang, "editing")),
        segments("brush", t(lang, "brush"), brushes, this.brush, (brush) => this.change({ brush })),
        segments("turn", t(lang, "toMove"), sides, this.turn, (turn) => this.change({ turn })),
        this.buttons(lang),
        ...this.boardFields(lang),
      ),
    );
  }

  private change(changes: {
    brush?: Brush;
    turn?: Colour;
    cells?: Uint8Array;
    board?: GameOptions;
  }) {
    Object.assign(this, changes);
    this.host.redraw();
  }

  private boardFields(lang: Lang) {
    const setBoard = (changes: GameOptions) => {
      const board = { ...this.board, ...changes };
      const cells = changes.width ? new Uint8Array(board.width * board.height) : this.cells;
      this.change({ board, cells });
    };
    const size = sizeField(lang, this.board, setBoard);
    const locked = this.cells.some(Boolean);
    size.querySelector("select")?.toggleAttribute("disabled", locked);
    return [
      h("div", { class: "fields" }, size, ruleField(lang, this.board, setBoard)),
      locked && h("p", { class: "note" }, t(lang, "sizeLocked")),
    ];
  }

  private buttons(lang: Lang): HTMLElement {
    const clear = button(t(lang, "clear"), () => this.change({ cells: this.cells.map(() => 0) }));
    clear.name = "clear";
    return h(
      "div",
      { class: "actions" },
      clear,
      button(t(lang, "cancel"), () => this.host.cancel()),
      button(t(lang, "done"), () => this.host.done(this.board, this.cells, this.turn), true),
    );
  }
}
