// The position editor's state: a draft, the ones before it, and a copy that outlasts the page.
import { store } from "../../../lib/store";
import type { OpenGame } from "../../../library/open-game";
import type { Point, Scene } from "../../../view/scene";
import type { Brush, Draft, DraftEdit, DraftView } from "../../../wasm/full";

interface Unfinished {
  /** The game and the node at which the editor was opened. */
  game: string;
  way: string;
  draft: Draft;
}

const kept = store<{ left?: Unfinished }>("study-draft", 1, (data) => {
  const left = data.left as Unfinished | undefined;
  if (left && !Array.isArray(left.draft.cells)) throw new Error("The draft has no cells.");
  return { left };
});

function askBeforeLeaving(event: Event) {
  if (!kept.saving && unfinishedDraft()) event.preventDefault();
}

/** If storage refuses the draft, it lasts as long as the page, which then asks before it goes. */
function keep(value: { left?: Unfinished }) {
  if (!kept.update(() => value)) addEventListener("beforeunload", askBeforeLeaving);
}

/** What she left in the editor without pressing Done or Cancel. */
export function unfinishedDraft(): Unfinished | undefined {
  return kept.read()?.left;
}

export class Drafting {
  brush: Brush = "alternate";
  /** Every state so far, of which `at` is on show. */
  private states: DraftView[] = [];
  private at = 0;
  /** Whether the first state is already her own work. */
  private isResumed = false;
  private isOver = false;
  /** Each edit starts from the one before, however fast she taps. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly game: Pick<OpenGame, "id" | "view" | "query">,
    private readonly changed: () => void,
    private readonly failed: (error: unknown) => void,
  ) {}

  async start(resumed: Draft | undefined, again: boolean) {
    const first = resumed && (await this.game.query("editDraft", resumed, undefined));
    this.isResumed = Boolean(first);
    this.states = [first || ((await this.game.query("draft", again)) as DraftView)];
    this.keep();
  }

  get view(): DraftView {
    return this.states[this.at] as DraftView;
  }

  get board() {
    const { width, height, k, rule } = this.view.draft;
    return { width, height, k, rule };
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.states.length - 1;
  }

  /** Whether leaving would lose anything. */
  get isChanged(): boolean {
    return this.isResumed || !isSame(this.view, this.states[0]);
  }

  /** The draft once every tap so far has had its effect. */
  async settled(): Promise<Draft> {
    await this.queue;
    return this.view.draft;
  }

  scene(): Scene {
    const { width, height, cells, turn } = this.view.draft;
    const carried = { alternate: turn, black: "black", white: "white", erase: null } as const;
    const empty = { last: null, numbers: [], winning: [], forbidden: [] };
    return { width, height, cells: Uint8Array.from(cells), turn: carried[this.brush], ...empty };
  }

  chooseBrush(brush: Brush) {
    this.brush = brush;
    this.changed();
  }

  pick(point: Point) {
    this.edit({ kind: "put", point, brush: this.brush });
  }

  edit(edit: DraftEdit) {
    this.inTurn(async () => {
      const next = await this.game.query("editDraft", this.view.draft, edit);
      if (!next || isSame(next, this.view)) return;
      this.states = [...this.states.slice(0, this.at + 1), next];
      this.at++;
    });
  }

  undo() {
    this.inTurn(() => {
      if (this.canUndo) this.at--;
    });
  }

  redo() {
    this.inTurn(() => {
      if (this.canRedo) this.at++;
    });
  }

  /** She has finished, or agreed to drop it. */
  discard() {
    this.isOver = true;
    keep({});
  }

  private inTurn(change: () => unknown) {
    const show = () => {
      if (this.isOver) return;
      this.keep();
      this.changed();
    };
    this.queue = this.queue.then(change).then(show).catch(this.failed);
  }

  private keep() {
    const left = { game: this.game.id, way: this.game.view.way, draft: this.view.draft };
    keep(this.isChanged ? { left } : {});
  }
}

function isSame(one: DraftView, other?: DraftView): boolean {
  return JSON.stringify(one.draft) === JSON.stringify(other?.draft);
}
