// What is being shared of a game, which every tab of the dialog reads and some change.
import { lineLength } from "../../play/line-length";
import type { Host, ShareRequest } from "../../ui/host";
import { proportions } from "../../view/layout";
import { type Scene, shownPart, type ViewOptions } from "../../view/scene";
import { sceneOf } from "../../view/scene-of";
import { Game, type PuzzleGoal } from "../../wasm/full";
import type { Board } from "./board";

export type Kind = "diagram" | "replay" | "puzzle";

/** A save longer than this is a library, of which only the line on show is shared. */
const LONGEST_SAVE = 200_000;
const WIDTH = "max-width:420px";

/** The same board three ways. */
export interface Shared {
  /** For a page's code. */
  embedded: Board;
  /** For an address: its record is links. */
  linked: Board;
  /** The fragment of a page of the site that shows it better than the lesson screen does. */
  fragment?: string;
}

export function ruleAttributes(game: Game): Board["attributes"] {
  const { width, height, k, rule, opening } = game.options();
  return {
    size: width === height ? `${width}` : `${width}x${height}`,
    k: k === Math.min(5, Math.max(width, height)) ? "" : `${k}`,
    rule: rule === "freestyle" ? "" : rule,
    opening: opening ?? "",
  };
}

export class Excerpt {
  /** Its cursor is the position to share. */
  readonly game: Game;
  /** Whether the game was too large, and has been cut down to one line. */
  readonly isCutDown: boolean;
  /** Whether it came as a puzzle. */
  readonly wasPuzzle: boolean;
  kind: Kind;
  title: string;
  look: ViewOptions["look"];
  coordinates: boolean;
  private chosenGoal?: PuzzleGoal;
  private chosenNumbers?: boolean;
  private readonly usual: ViewOptions;

  constructor(
    host: Host,
    readonly request: ShareRequest,
  ) {
    const whole = Game.load(request.save);
    this.isCutDown = request.save.length > LONGEST_SAVE;
    this.title = whole.lesson().title;
    this.game = this.isCutDown ? whole.asDiagram() : whole;
    if (this.isCutDown) whole.free();
    const statesGoal = !request.goal && this.game.rootProperty("WZG") !== "";
    this.chosenGoal = statesGoal ? this.game.startPuzzle(false) : request.goal;
    this.wasPuzzle = this.chosenGoal !== undefined;
    this.kind = this.wasPuzzle ? "puzzle" : "replay";
    this.usual = host.viewOptions(this.game.options());
    this.look = this.usual.look;
    this.coordinates = this.usual.coordinates ?? true;
  }

  /** The goals that this position can have. */
  get goals(): PuzzleGoal[] {
    const engine: PuzzleGoal[] = ["win", "defend", "improve"];
    return this.game.treeAnswer().length > 0 ? ["tree", ...engine] : engine;
  }

  /** Unless she has chosen, her own tree if she has annotated one, and else a win. */
  get goal(): PuzzleGoal {
    const usual = this.game.isAnnotated() ? "tree" : "win";
    return this.goals.find((goal) => goal === (this.chosenGoal ?? usual)) ?? "win";
  }

  set goal(goal: PuzzleGoal) {
    this.chosenGoal = goal;
  }

  get numbers(): boolean {
    return this.chosenNumbers ?? (this.usual.moveNumbers || this.isNumberedAnyway);
  }

  set numbers(numbers: boolean) {
    this.chosenNumbers = numbers;
  }

  /** The number of the last move of the line. */
  get lastMove(): number {
    return lineLength(this.game);
  }

  /** For a picture, which looks the same whatever the device's scheme. */
  get viewOptions(): ViewOptions {
    const { look, coordinates, numbers } = this;
    return { ...this.usual, look, coordinates, moveNumbers: numbers, scheme: "light", still: true };
  }

  scene(game = this.game): Scene {
    const { markup } = game.lesson();
    return { ...sceneOf(game), markup: this.numbers ? markup : { ...markup, numbering: null } };
  }

  svg(): string {
    const titled = this.game.asDiagram();
    titled.setTitle(this.title);
    const { look: theme, coordinates } = this;
    return titled.svg({ theme, coordinates, numbers: this.numbers ? undefined : 0 });
  }

  puzzle(goal = this.goal): Game {
    const puzzle = this.game.asPuzzle(goal);
    puzzle.setTitle(this.title);
    return puzzle;
  }

  shared(): Shared {
    const { game, kind, goal } = this;
    const title = this.title.trim();
    const isDiagram = kind === "diagram";
    const part = kind === "puzzle" ? this.puzzle() : isDiagram ? game.asDiagram() : game.asReplay();
    if (kind === "replay") part.setTitle(title);
    const beside = isDiagram ? { title, caption: game.lesson().comment } : {};
    const settings = this.settings();

    const { attributes, record } = part.embedding();
    const needsRecord = (title && !isDiagram) || (kind === "puzzle" && goal !== "win");
    const at = kind === "replay" && part.details().canRedo ? `${part.status().moves}` : "";
    const style = isDiagram ? this.diagramStyle() : WIDTH;
    const embedded =
      attributes && !needsRecord
        ? { attributes: { ...settings, ...ruleAttributes(part), ...attributes, style } }
        : { attributes: { ...settings, at, style }, record };
    const isBarePuzzle = kind === "puzzle" && goal !== "tree" && !title && !part.isAnnotated();
    return {
      embedded: { ...embedded, ...beside },
      linked: { attributes: settings, record: part.linkWithNotes(), ...beside },
      fragment: isBarePuzzle ? game.puzzleLink(goal) : undefined,
    };
  }

  private get isNumberedAnyway(): boolean {
    return this.kind === "diagram" || this.game.lesson().markup.numbering !== null;
  }

  private settings(): Board["attributes"] {
    const { game, kind, look, numbers } = this;
    const isEmpty =
      game.details().steps === 0 && !game.cells().some(Boolean) && !game.isAnnotated();
    const usualLook = game.width === 3 && game.height === 3 ? "paper" : "wood";
    const asked = numbers ? "on" : "off";
    return {
      mode: kind === "replay" && isEmpty ? "play" : kind,
      numbers: numbers === this.isNumberedAnyway ? "" : asked,
      coordinates: this.coordinates ? "" : "off",
      theme: look === usualLook ? "" : look,
    };
  }

  /** Holds the diagram's room even before the script has come. */
  private diagramStyle(): string {
    const { across, down } = proportions(shownPart(this.scene()), this.coordinates);
    return `display:block;${WIDTH};aspect-ratio:${Number((across / down).toFixed(4))}`;
  }
}
