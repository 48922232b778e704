// The study board's state, and all that can be done to it. It knows no DOM.
import { startJob } from "../../engine/client";
import { spendTap } from "../../lib/double-tap";
import type { OpenGame } from "../../library/open-game";
import type { PlayHost } from "../../play/host";
import type { Remark } from "../../play/status";
import type { Point } from "../../view/scene";
import type { Browse, Draft, Edit, Notice } from "../../wasm/full";
import { Game } from "../../wasm/play";
import { Drafting } from "./editor/drafting";
import { EngineUse } from "./engine-use";
import type { Position, View } from "./position";
import { MOVES_TAB, type Tab, type TabHost } from "./tab";
import { noticeRemark } from "./words";

/** What stands above the tree: the box for typed moves, or the search of the comments. */
export type Prompt = "type" | "search";

export interface Listener {
  /** Anything may have changed. */
  changed(): void;
  /** Only what is on the board has. */
  boardChanged(): void;
  /** The editor was asked for. */
  setUp(again: boolean): void;
}

export class Controller implements TabHost {
  readonly engine = new EngineUse(startJob);
  tabs: Tab[] = [];
  position: Position;
  /** Takes the status line's place until the next step. */
  remark?: Remark;
  prompt?: Prompt;
  /** Whether the next point picked replaces the cursor's move. */
  replacing = false;
  drafting?: Drafting;
  /** Whether the tree has room beside the tabs. */
  isWide = false;
  private chosenTab: string;
  private asked = 0;
  /** The calls that may move the cursor and have not been answered. */
  private moving = 0;
  private isOpen = true;

  constructor(
    readonly site: PlayHost,
    readonly game: OpenGame,
    private readonly listener: Listener,
    tab = MOVES_TAB,
  ) {
    this.chosenTab = tab;
    this.position = this.positionOf(game.view);
  }

  get openTab(): string {
    const chosen = this.tabs.find(({ name }) => name === this.chosenTab);
    return (chosen ?? (this.isWide ? this.tabs[0] : undefined))?.name ?? MOVES_TAB;
  }

  get tab(): Tab | undefined {
    return this.tabs.find(({ name }) => name === this.openTab);
  }

  /** Whether the worker's cursor may already be elsewhere than the position on show. */
  get isMoving(): boolean {
    return this.moving > 0;
  }

  chooseTab(name: string) {
    this.chosenTab = name;
    this.listener.changed();
  }

  setWide(isWide: boolean) {
    this.isWide = isWide;
    this.listener.changed();
  }

  /** The language or another setting has changed. */
  update() {
    const { game } = this.position;
    this.position = { ...this.position, options: this.site.viewOptions(game.options()) };
    this.listener.changed();
  }

  browse(browse: Browse) {
    return this.show(this.game.browse(browse));
  }

  /** Resolves with why the edit was refused, or what else it did. */
  edit(edit: Edit): Promise<Notice | undefined> {
    if (edit.kind === "remove") spendTap();
    return this.show(this.game.edit(edit), edit.kind !== "comment");
  }

  goTo(node: number) {
    this.browse({ kind: "node", id: node });
  }

  play(point: Point | null) {
    this.edit(point ? { kind: "point", point: { x: point.x, y: point.y } } : { kind: "pass" });
  }

  step(by: number) {
    if (this.drafting || this.tab?.step?.(by)) return;
    if (Number.isFinite(by)) this.browse({ kind: "step", by });
    else this.browse({ kind: by < 0 ? "start" : "end" });
  }

  pick({ x, y }: Point) {
    const point = { x, y };
    if (this.drafting) this.drafting.pick(point);
    else if (this.replacing) this.edit({ kind: "replace", point });
    else if (!this.tab?.pick?.(point)) this.play(point);
  }

  refresh() {
    this.browse({ kind: "step", by: 0 });
  }

  redraw() {
    if (this.isOpen) this.listener.boardChanged();
  }

  setUp(again: boolean) {
    this.listener.setUp(again);
  }

  toggleReplacing() {
    this.replacing = !this.replacing;
    this.remark = undefined;
    this.listener.changed();
  }

  /** Opens a prompt where the tree is on show, or closes it if it is open. */
  togglePrompt(prompt: Prompt) {
    const isShown = this.prompt === prompt && (this.isWide || !this.tab);
    this.prompt = isShown ? undefined : prompt;
    if (!this.isWide) this.chosenTab = MOVES_TAB;
    this.listener.changed();
  }

  /** Leaves the innermost thing that is going on. */
  escape() {
    if (this.replacing) this.replacing = false;
    else if (this.prompt) this.prompt = undefined;
    else this.tab?.escape?.();
    this.remark = undefined;
    this.listener.changed();
  }

  /** Opens the editor on a draft, which may be one that she left unfinished. */
  async startDrafting(draft?: Draft, again = false) {
    const failed = (error: unknown) => this.site.complain(error);
    const drafting = new Drafting(this.game, () => this.listener.changed(), failed);
    await drafting.start(draft, again);
    if (!this.isOpen) return;
    for (const tab of this.tabs) tab.stop?.();
    this.drafting = drafting;
    this.replacing = false;
    this.listener.changed();
  }

  stopDrafting() {
    this.drafting?.discard();
    this.drafting = undefined;
    this.listener.changed();
  }

  dispose() {
    this.isOpen = false;
    for (const tab of this.tabs) tab.stop?.();
    this.position.game.free();
    this.game.close();
  }

  private async show(answer: Promise<View>, mayMove = true): Promise<Notice | undefined> {
    const asked = ++this.asked;
    if (mayMove) this.moving++;
    try {
      const view = await answer;
      // A view that a later one is about to replace is not worth drawing.
      if (asked === this.asked && this.isOpen) this.enter(view);
      return view.notice;
    } catch (error) {
      if (this.isOpen) this.site.complain(error);
      return undefined;
    } finally {
      if (mayMove) this.moving--;
    }
  }

  /** Shows a view that the worker has answered with. */
  enter(view: View) {
    const before = this.position;
    const isSameLine = view.position === before.view.position;
    // After a refusal she picks again.
    this.replacing &&= isSameLine && view.notice !== undefined;
    this.position = this.positionOf(view);
    this.remark = view.notice && noticeRemark(this.position, view.notice);
    const stones = ({ game }: Position) => game.status().moves;
    if (stones(this.position) === stones(before) + 1) this.site.stoneSound();
    this.listener.changed();
    before.game.free();
  }

  private positionOf(view: View): Position {
    const game = Game.load(view.position);
    return { view, game, options: this.site.viewOptions(game.options()) };
  }
}
