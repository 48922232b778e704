// The Solver tab: a forced win and its proof, the threat, and all defences.
import type { Defence } from "../../../engine/client";
import { fill, h, setText } from "../../../lib/dom";
import type { Lang } from "../../../lib/i18n";
import { studyText as t } from "../../../locales/text";
import { resultText } from "../../../play/status";
import { ButtonRow, type MaybeAction } from "../../../ui/buttons";
import { keepingFocus, segments } from "../../../ui/controls";
import { type Point, samePoint } from "../../../view/scene";
import { nameOfPoint, type Position } from "../position";
import type { Tab, TabHost, TabOverlay } from "../tab";
import { engineFailure } from "../words";
import { type Answer, defencesAnswer, refutationAnswer, walkAnswer, winAnswer } from "./answers";
import { Inquirer, type Weapons } from "./inquirer";
import { Walk } from "./walk";

const QUESTIONS = ["solve", "threat", "defences"] as const;

export class SolverTab implements Tab {
  readonly name = "solver";
  readonly element: HTMLElement;
  private readonly inquirer: Inquirer;
  private readonly questions = QUESTIONS.map((name) =>
    h("button", { type: "button", name, onclick: () => this.ask(name) }),
  );
  private readonly finding = h("p", { class: "finding", role: "status" });
  private readonly details = h("div", { class: "details" });
  private readonly lists = h("div", { class: "lists" });
  private readonly actions = new ButtonRow("study-actions");
  private readonly weapons = h("div");

  private position?: Position;
  private isOpen = false;
  private walk?: Walk;
  /** The losing move whose refutation is on show. */
  private refuted?: Defence;
  /** Why the defence that she picked could not be played. */
  private refusal = "";
  /** What the lists and the weapons were last drawn for. A button drawn anew would lose a press. */
  private drawn = { lists: "", weapons: "" };

  constructor(private readonly host: TabHost) {
    this.inquirer = new Inquirer(host.engine, () => this.redraw());
    this.element = h(
      "section",
      { class: "study-section solver" },
      h("div", { class: "actions study-actions questions" }, ...this.questions),
      this.finding,
      this.actions.element,
      this.lists,
      this.details,
      this.weapons,
    );
  }

  label(lang: Lang): string {
    return t(lang, "solverTab");
  }

  show(position: Position, isOpen: boolean) {
    this.position = position;
    this.isOpen = isOpen;
    if (this.inquirer.show(position)) this.leaveLine();
    this.draw();
  }

  overlay(): TabOverlay {
    const overlay = this.position && this.isOpen && this.answer(this.position).overlay;
    if (!overlay) return {};
    return {
      ...overlay,
      alone: Boolean(overlay.stones),
      plain: true,
      pointing: Boolean(this.walk),
    };
  }

  pick(point: Point): boolean {
    const { walk, position } = this;
    const { asked, defences } = this.inquirer.answers;
    if (walk && position) {
      const verdict = walk.isWon ? undefined : walk.defend(point);
      const values = { move: nameOfPoint(position, point) };
      const isRefused = verdict && verdict !== "played";
      this.refusal = isRefused ? t(position.options.lang, "cannotDefend", values) : "";
    } else {
      const picked = defences?.moves.find(({ move }) => samePoint(move, point));
      if (asked !== "defences" || picked?.verdict !== "loses") return false;
      this.refuted = picked === this.refuted ? undefined : picked;
    }
    this.redraw();
    return true;
  }

  step(by: number): boolean {
    const { walk } = this;
    if (!walk || !Number.isFinite(by)) return false;
    this.refusal = "";
    if (by < 0) walk.back();
    else if (walk.bestDefence) walk.defend(walk.bestDefence);
    this.redraw();
    return true;
  }

  escape() {
    if (!this.walk && !this.refuted) this.inquirer.hide();
    this.leaveLine();
  }

  stop() {
    this.position = undefined;
    this.leaveLine();
    this.inquirer.stop();
  }

  private ask(question: (typeof QUESTIONS)[number]) {
    this.leaveLine();
    this.inquirer.ask(question);
  }

  private leaveLine() {
    this.walk?.stop();
    this.walk = undefined;
    this.refuted = undefined;
    this.refusal = "";
  }

  private startWalk({ view }: Position) {
    const { inquirer } = this;
    const within = inquirer.answers.solve?.winIn ?? undefined;
    inquirer.stop();
    const start = { save: view.position, weapons: inquirer.weapons, within };
    this.walk = new Walk(this.host.engine, start, () => this.redraw());
  }

  private answer(position: Position): Answer {
    const { inquirer, walk, refuted } = this;
    const { game, options } = position;
    const { asked, defences } = inquirer.answers;
    const failure = walk?.failure ?? inquirer.failure;
    if (game.status().result) return { texts: [resultText({ game }, options)] };
    if (failure) return { texts: [engineFailure(options.lang, failure)] };
    if (walk) return walkAnswer(position, walk);
    if (refuted) return refutationAnswer(position, refuted);
    if (!asked) return { texts: ["", t(options.lang, "solverHint")] };
    if (asked === "defences") return defencesAnswer(position, inquirer, defences);
    return winAnswer(position, inquirer, inquirer.answers[asked]);
  }

  private redraw() {
    if (!this.position) return;
    this.draw();
    this.host.redraw();
  }

  private draw() {
    const { position, inquirer } = this;
    if (!position || !this.isOpen) return;
    const { lang } = position.options;
    for (const [index, question] of QUESTIONS.entries()) {
      const button = this.questions[index] as HTMLButtonElement;
      setText(button, t(lang, `ask-${question}`));
      button.ariaPressed = `${question === inquirer.answers.asked}`;
      button.disabled = Boolean(position.game.status().result);
    }
    const { texts, lists = [] } = this.answer(position);
    const [finding, ...details] = [...texts, this.refusal];
    setText(this.finding, finding || "");
    fill(this.details, ...details.map((text) => text && h("p", { class: "note" }, text)));
    this.drawLists(position, lists);
    this.actions.show(this.actionsOf(position));
    this.drawWeapons(lang);
  }

  private drawLists(position: Position, lists: NonNullable<Answer["lists"]>) {
    const named = lists.map(({ caption, moves }) => ({
      caption,
      moves: moves.map(({ move }) => ({ move, name: nameOfPoint(position, move) })),
    }));
    if (this.drawn.lists === JSON.stringify(named)) return;
    this.drawn.lists = JSON.stringify(named);
    const rows = named.map(({ caption, moves }) => {
      const chips = moves.map(({ move, name }) => {
        const onclick = () => {
          if (!this.pick(move)) this.host.play(move);
        };
        return h("button", { type: "button", onclick }, name);
      });
      return h("div", { class: "study-chips" }, h("span", { class: "note" }, caption), ...chips);
    });
    const hadFocus = this.lists.contains(document.activeElement);
    fill(this.lists, ...rows);
    if (hadFocus) this.actions.element.focus({ preventScroll: true });
  }

  private actionsOf(position: Position): MaybeAction[] {
    const { inquirer, walk, refuted } = this;
    const { lang } = position.options;
    const { asked, solve } = inquirer.answers;
    const action = (label: string, change: () => void, disabled = false) => {
      const run = () => {
        change();
        this.redraw();
      };
      return { label, run, disabled };
    };
    // A proof knows nothing of an opening's swaps and offers.
    const isOpening = Boolean(position.game.opening());
    const add = (moves: Point[]) =>
      action(t(lang, "addLine"), () => this.host.edit({ kind: "line", moves }), isOpening);
    const leave = action(t(lang, walk ? "leaveProof" : "hideLine"), () => this.escape());
    if (walk) {
      const back = action(t(lang, "otherDefence"), () => this.step(-1), !walk.canGoBack);
      return [back, add(walk.wholeLine), leave];
    }
    if (refuted) return [add([refuted.move, ...refuted.line]), leave];
    if (!asked) return [];
    const win = asked === "solve" && solve?.verdict === "win" && solve;
    return [
      win &&
        action(t(lang, "walkProof"), () => this.startWalk(this.position ?? position), isOpening),
      win && add(win.line),
      inquirer.isSearching ? action(t(lang, "stop"), () => inquirer.stop()) : leave,
    ];
  }

  private drawWeapons(lang: Lang) {
    const { inquirer } = this;
    if (this.drawn.weapons === lang + inquirer.weapons) return;
    this.drawn.weapons = lang + inquirer.weapons;
    const choices: [Weapons, string][] = [
      ["threes", t(lang, "weapons-threes")],
      ["fours", t(lang, "weapons-fours")],
    ];
    const choose = (weapons: Weapons) => {
      this.leaveLine();
      inquirer.chooseWeapons(weapons);
    };
    const control = segments("weapons", t(lang, "weapons"), choices, inquirer.weapons, choose);
    keepingFocus(this.weapons, () => fill(this.weapons, control));
  }
}
