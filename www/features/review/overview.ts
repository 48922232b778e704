import { type Job, startJob, watchDownload } from "../../engine/client";
import type { Moment, Review } from "../../engine/coach-results";
import { h, setText } from "../../lib/dom";
import { shortHash } from "../../lib/hash";
import { recordSlips } from "../../library/practice";
import { keepPuzzle } from "../../library/puzzle-progress";
import { coachText, siteText, reviewText as t } from "../../locales/text";
import { Desk } from "../../play/attempt/desk";
import { downloadText, failureText } from "../../play/attempt/engine-words";
import { Words } from "../../play/attempt/words";
import { ReviewGraph } from "../../play/review-graph";
import { ShownLine } from "../../play/shown-line";
import { resultText } from "../../play/status";
import { type Steppable, stepActions, stepOfKey } from "../../play/stepping";
import { ButtonRow, type MaybeAction } from "../../ui/buttons";
import type { Host, Params, ScreenHandle } from "../../ui/host";
import { ICONS } from "../../ui/icons";
import { mergeOverlays, sceneOf } from "../../view/scene-of";
import type { Game } from "../../wasm/play";
import { Card, habitCard, momentCard, praiseCard } from "./card";
import { goalOf, reasonOverlay, winnerOf } from "./explain";
import { moveIn, type Reviewed } from "./reviewed";

/** The graph of a game, its key moments and its best move. */
export class Overview implements ScreenHandle, Steppable {
  private readonly desk: Desk;
  private job?: Job<Review>;
  private failure?: unknown;
  /** The position that she has chosen, in moves from the start. New results leave it alone. */
  private chosen?: number;
  private explained?: { moment: Moment; line: ShownLine };
  /** The second go that the address names, which waits for its moment to be found. */
  private toTry?: number;
  private readonly focus?: number;

  /** Cards are added and never rebuilt, so that a new result does not take the focus away. */
  private readonly cards = new Map<Moment, Card>();
  private readonly praise = new Card(() => this.go(this.reviewed.review?.best?.move ?? 0));
  private readonly habit = new Card();
  private readonly graph = new ReviewGraph((index) => this.go(index));
  private readonly arrows = [new ButtonRow("review-step"), new ButtonRow("review-step")] as const;
  private readonly place = h("p", { class: "note review-place" });
  private readonly summary = h("h2", { "aria-live": "polite" });
  private readonly download = h("p", { class: "note" });
  private readonly stopWatching = watchDownload(() => this.renderProgress());
  private readonly bar = h("progress");
  private readonly control = h("button", { type: "button", onclick: () => this.toggle() });
  private readonly list = h("div", { class: "coach-part" });
  private readonly tools = new ButtonRow("tools");

  /** The game stands at its end, and now belongs to this page. */
  constructor(
    root: HTMLElement,
    private readonly host: Host,
    private readonly game: Game,
    private readonly reviewed: Reviewed,
    params: Params,
  ) {
    this.toTry = moveIn(params.try);
    this.focus = moveIn(params.focus) ?? this.toTry;
    this.chosen = moveIn(params.move);
    this.desk = new Desk(host, game.options());
    const [previous, next] = this.arrows;
    this.desk.panel.append(
      h("div", { class: "coach-row" }, previous.element, this.graph.element, next.element),
      this.place,
      h("div", { class: "coach-row" }, this.summary, this.bar, this.control),
      this.download,
      this.list,
      this.praise.element,
      this.habit.element,
      this.tools.element,
    );
    this.desk.panel.addEventListener("keydown", (event) => this.key(event));
    root.append(this.desk.element);
    if (!params.link) host.setParams(reviewed.params());
    if (!reviewed.isDone) this.start();
    this.render();

    const toExplain = reviewed.momentAt(reviewed.toExplain);
    reviewed.toExplain = undefined;
    reviewed.isListBehind = false;
    if (toExplain) this.showWhy(toExplain);
    else this.cardAt(this.at)?.reveal();
  }

  update() {
    this.desk.configure();
    this.render();
  }

  dispose() {
    this.stopWatching();
    this.job?.cancel();
    this.job = undefined;
    this.desk.view.dispose();
    this.game.free();
  }

  get canStepBack(): boolean {
    return this.at > 0;
  }

  get canStepOn(): boolean {
    return this.at < this.reviewed.length;
  }

  step(by: number) {
    this.go(Math.max(this.at + by, 0));
  }

  private get at(): number {
    return Math.min(
      this.chosen ?? this.reviewed.moments[0]?.move ?? Infinity,
      this.reviewed.length,
    );
  }

  private key(event: KeyboardEvent) {
    const by = event.key.startsWith("Arrow") && !event.altKey && stepOfKey(event.key);
    if (!by) return;
    event.preventDefault();
    (this.explained?.line ?? this).step(by);
  }

  private async start() {
    const { game, reviewed, focus } = this;
    game.seek(Infinity);
    const options = { you: reviewed.you, focus, repeatable: true };
    const job = startJob("review", game, options, (soFar) => this.take(soFar, false));
    this.job = job;
    this.failure = undefined;
    try {
      const review = await job.result;
      if (!review || this.job !== job) return;
      this.job = undefined;
      this.take(review, true);
    } catch (error) {
      if (this.job !== job) return;
      this.job = undefined;
      this.failure = error;
      this.render();
    }
  }

  private toggle() {
    if (this.job) {
      this.job.cancel();
      this.job = undefined;
    } else {
      this.start();
    }
    this.render();
  }

  private take(review: Review, isFinal: boolean) {
    const { reviewed, host } = this;
    reviewed.take(review, isFinal);
    if (isFinal && reviewed.you) {
      const slips = reviewed.moments.filter(({ side }) => side === reviewed.you);
      recordSlips(
        shortHash(reviewed.link),
        slips.map(({ slip }) => slip),
      );
    }
    this.render();
    if (reviewed.momentAt(this.toTry)) {
      const params = reviewed.params({ try: `${this.toTry}` });
      host.open("review", { params }, { replace: true });
    }
  }

  private go(moves: number, explained?: typeof this.explained) {
    this.chosen = Math.min(moves, this.reviewed.length);
    this.explained = explained;
    this.toTry = undefined;
    this.host.setParams(this.reviewed.params({ move: `${this.chosen}` }));
    this.render();
  }

  private cardAt(move: number): Card | undefined {
    const moment = this.reviewed.momentAt(move);
    return moment && this.cards.get(moment);
  }

  private showWhy(moment: Moment) {
    const { line: points, trap, kind, move } = moment;
    const line = new ShownLine({ points, first: winnerOf(moment), trap }, () => this.render());
    this.go(kind === "missed-win" ? move - 1 : move, { moment, line });
    this.cardAt(move)?.reveal();
  }

  private tryAgain({ move }: Moment) {
    const { host, reviewed } = this;
    this.go(move);
    reviewed.isListBehind = true;
    host.open("review", { params: reviewed.params({ try: `${move}` }) });
  }

  private before({ move }: Moment): Game {
    return this.reviewed.seek(this.game, move - 1);
  }

  private save(moment: Moment) {
    const { host } = this;
    const puzzle = { link: this.before(moment).link(), goal: goalOf(moment) };
    if (!keepPuzzle(puzzle)) return host.notify(t(host.lang, "notSaved"));
    const run = () => host.open("puzzles");
    host.notify(t(host.lang, "saved"), { label: siteText(host.lang, "puzzles"), run });
  }

  private actionsFor(moment: Moment, line?: ShownLine): MaybeAction[] {
    const { host } = this;
    const { lang } = host;
    const isTried = this.reviewed.tried.has(moment.move);
    const share = () => host.share(this.before(moment).save(), goalOf(moment));
    const firstUntried = this.reviewed.moments.find(({ move }) => !this.reviewed.tried.has(move));
    const primary = moment === firstUntried;
    return [
      { label: coachText(lang, "tryAgain"), run: () => this.tryAgain(moment), primary },
      ...(line?.isLong
        ? stepActions(lang, line, false)
        : [isTried && { label: t(lang, "showWhy"), run: () => this.showWhy(moment) }]),
      { label: t(lang, "save"), run: () => this.save(moment) },
      { label: siteText(lang, "share"), run: share },
    ];
  }

  private render() {
    const { desk, explained, game, host, reviewed } = this;
    const words = new Words(reviewed.seek(game, this.at), desk.view.options);
    const overlay =
      explained &&
      mergeOverlays(reasonOverlay(words, explained.moment), explained.line.overlay(words));
    desk.view.show({ ...sceneOf(game, overlay), turn: null });
    this.renderPlace(words);
    this.renderProgress();
    this.renderCards(words);
    const run = () => host.playFrom(reviewed.seek(game, this.at).save());
    const disabled = game.status().result !== null;
    this.tools.show([{ label: t(host.lang, "playFrom"), icon: ICONS.play, run, disabled }]);
  }

  private renderCards(words: Words) {
    const { reviewed, explained, at } = this;
    for (const moment of reviewed.moments) {
      let card = this.cards.get(moment);
      if (!card) {
        card = new Card(() => this.go(moment.move));
        card.element.dataset.move = `${moment.move}`;
        this.cards.set(moment, card);
        this.list.append(card.element);
      }
      const line = explained?.moment === moment ? explained.line : undefined;
      const isCurrent = explained ? line !== undefined : moment.move === at;
      card.show(
        momentCard(words, moment, reviewed, line),
        this.actionsFor(moment, line),
        isCurrent,
      );
    }
    const best = reviewed.review?.best;
    const isShown = !explained && best?.move === at;
    const show = { label: t(words.lang, "seeIt"), run: () => this.go(best?.move ?? 0) };
    this.praise.show(best ? praiseCard(words, best, reviewed.you) : undefined, [show], isShown);
    const habit = reviewed.isDone ? habitCard(words.lang, reviewed) : undefined;
    const run = () => habit && this.host.open("puzzles", { params: { practise: habit.slip } });
    this.habit.show(habit, [{ label: t(words.lang, "practise"), run }], false);
  }

  private renderPlace(words: Words) {
    const { reviewed, at, game } = this;
    const { lang } = words;
    const { you, review, moments } = reviewed;
    const chances = Array.from(
      { length: this.reviewed.length + 1 },
      (_, at) => review?.chances[at] ?? null,
    );
    const forBlack = chances[at] ?? null;
    const chance = (forBlack: number) => {
      const percent = Math.round(100 * (you === "white" ? 1 - forBlack : forBlack));
      return t(lang, you ? "yourChance" : "chance", { side: words.side("black"), percent });
    };
    const parts = [
      t(lang, at ? "place" : "start", { move: at }),
      resultText({ game }, words.options) || (forBlack !== null && chance(forBlack)),
    ];
    const value = parts.filter(Boolean).join(" · ");
    setText(this.place, value);
    const flags = moments.map(({ move }) => ({ index: move }));
    this.graph.show({ chances, flags, at }, { label: t(lang, "graph"), value });
    const steps = stepActions(lang, this, false);
    for (const [index, arrow] of this.arrows.entries()) arrow.show([steps[index]]);
  }

  private renderProgress() {
    const { reviewed, job, failure, bar, control } = this;
    const { lang } = this.host;
    const count = reviewed.moments.length;
    const outcome = () => {
      if (failure !== undefined) return failureText(lang, failure);
      if (job) return t(lang, "reviewing");
      if (!reviewed.isDone) return t(lang, "cancelled");
      if (this.reviewed.length === 0) return t(lang, "noMoves");
      return t(lang, count > 0 ? "found" : "nothing", { count });
    };
    setText(this.summary, outcome());
    setText(this.download, (job && downloadText(lang, "review")) ?? "");
    this.download.hidden = !this.download.textContent;
    bar.hidden = !job;
    bar.value = reviewed.review?.progress ?? 0;
    bar.ariaLabel = t(lang, "reviewing");
    control.hidden = reviewed.isDone;
    setText(control, t(lang, job ? "cancel" : "again"));
  }
}
