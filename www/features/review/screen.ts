// The Review screen: the graph, the key moments, and a second go at each.

import { type Job, startJob } from "../../engine/client";
import type { Moment, Review } from "../../engine/coach-results";
import { h, setText } from "../../lib/dom";
import { messageOf } from "../../lib/errors";
import { keepPuzzle } from "../../library/puzzle-progress";
import { coachText, playText, siteText, reviewText as t } from "../../locales/text";
import { Attempt } from "../../play/attempt/attempt";
import { Desk } from "../../play/attempt/desk";
import { sharePuzzle } from "../../play/attempt/links";
import { Playback } from "../../play/attempt/playback";
import { Words } from "../../play/attempt/words";
import type { PlayHost } from "../../play/host";
import { resultText } from "../../play/status";
import type { Action } from "../../ui/buttons";
import type { Screen, ScreenHandle, ScreenInput } from "../../ui/host";
import { sceneOf } from "../../view/scene-of";
import { Game } from "../../wasm/slim";
import { Card } from "./card";
import { earlierJudgement, goalOf, reasonOverlay, winnerOf } from "./explain";
import { Graph } from "./graph";

export const reviewScreen: Screen<PlayHost> = (root, host, input) =>
  new ReviewScreen(root, host, input);

const button = (run: () => void, attributes = {}) =>
  h("button", { type: "button", onclick: run, ...attributes });

class ReviewScreen implements ScreenHandle {
  private readonly game: Game;
  private readonly desk: Desk;
  private review: Review;
  private job?: Job<Review>;
  private failure?: string;
  /** The position on show, in moves from the start. */
  private at: number;
  /** Whether the user has chosen a position, which new results then leave alone. */
  private steered = false;
  private explained?: Moment;
  private trying?: { attempt: Attempt; moment: Moment };
  private readonly cards: Card[] = [];

  private readonly playback = new Playback(() => this.render());
  private readonly graph = new Graph((index) => this.go(index));
  private readonly previous = button(() => this.go(this.at - 1), { class: "review-step" });
  private readonly next = button(() => this.go(this.at + 1), { class: "review-step" });
  private readonly place = h("p", { class: "note review-place" });
  private readonly summary = h("h2", { "aria-live": "polite" });
  private readonly bar = h("progress");
  private readonly control = button(() => (this.job ? this.cancel() : this.start()));
  private readonly list = h("div", { class: "coach-part" });
  private readonly overview = h("div", { class: "coach-part" });
  private readonly practice = h("div", { class: "coach-part" });

  constructor(
    root: HTMLElement,
    private readonly host: PlayHost,
    private readonly input: ScreenInput,
  ) {
    this.game = Game.load(input.save ?? host.match.game.save());
    this.game.seek(Infinity);
    const steps = [this.game.details().step];
    const known = input.data as Review | undefined;
    this.review = known ?? { steps, chances: [], moments: [], progress: 0, done: false };
    this.at = this.review.steps.length - 1;
    this.desk = new Desk(host, this.game.options());

    this.previous.append("‹");
    this.next.append("›");
    this.overview.append(
      h("div", { class: "coach-row" }, this.previous, this.graph.element, this.next),
      this.place,
      h("div", { class: "coach-row" }, this.summary, this.bar, this.control),
      this.list,
    );
    this.practice.append(this.desk.status, this.desk.buttons.element);
    this.desk.panel.append(this.overview, this.practice);
    root.append(this.desk.element);
    if (known) this.take(known);
    else this.start();
  }

  update() {
    this.desk.configure();
    this.render();
  }

  dispose() {
    this.job?.cancel();
    this.playback.clear();
    this.trying?.attempt.dispose();
    this.desk.view.dispose();
    this.game.free();
  }

  private async start() {
    const { game, input } = this;
    game.seek(Infinity);
    const job = startJob<Review>("review", game, { you: input.you }, (soFar) => this.take(soFar));
    this.job = job;
    this.failure = undefined;
    for (const card of this.cards.splice(0)) card.element.remove();
    this.review = { ...this.review, moments: [], progress: 0 };
    this.render();
    try {
      const review = await job.result;
      if (!review) return;
      this.job = undefined;
      this.host.remember({ ...input, data: review });
      this.take(review);
    } catch (error) {
      this.failure = messageOf(error);
      this.cancel();
    }
  }

  private cancel() {
    this.job?.cancel();
    this.job = undefined;
    this.render();
  }

  /** Cards are added and never rebuilt, so that a new result does not take the focus away. */
  private take(review: Review) {
    this.review = review;
    const { cards } = this;
    for (const moment of review.moments.slice(cards.length)) {
      const card = new Card(moment, this.seek(moment.move).details().last, this.input.you);
      card.element.addEventListener("click", ({ target }) => {
        if (!(target instanceof HTMLButtonElement)) this.go(moment.move);
      });
      this.list.append(card.element);
      cards.push(card);
    }
    const first = review.moments[0]?.move;
    if (!this.steered) this.at = first ?? review.steps.length - 1;
    this.render();
  }

  private seek(index: number): Game {
    this.game.seek(this.review.steps[index] ?? Infinity);
    return this.game;
  }

  private go(index: number, explained?: Moment) {
    const wasTrying = this.trying;
    this.trying?.attempt.dispose();
    this.trying = undefined;
    this.desk.connect(undefined);
    this.steered = true;
    this.at = index;
    this.explained = explained;
    if (explained) this.playback.start(explained.line, winnerOf(explained));
    else this.playback.clear();
    this.render();
    const card = this.cards.find(({ moment }) => moment === (explained ?? wasTrying?.moment));
    card?.element.scrollIntoView({ block: "nearest" });
    if (wasTrying) card?.element.querySelector("button")?.focus();
  }

  private showWhy(moment: Moment) {
    this.go(moment.kind === "missed-win" ? moment.move - 1 : moment.move, moment);
  }

  private tryAgain(moment: Moment) {
    // The worker runs one job at a time, and this one would keep each answer waiting.
    this.cancel();
    this.go(moment.move);
    const attempt = new Attempt(this.seek(moment.move - 1).copy(), goalOf(moment), {
      changed: () => this.render(),
      moved: () => this.host.stoneSound(),
    });
    if (moment.kind === "missed-win") attempt.moves = moment.moves ?? undefined;
    const played = this.seek(moment.move).details().last;
    attempt.recall = (point) => earlierJudgement(moment, played, point);
    this.trying = { attempt, moment };
    this.desk.connect(attempt);
    this.render();
    this.desk.view.focus();
  }

  private save(moment: Moment) {
    const { host } = this;
    const puzzle = { link: this.seek(moment.move - 1).link(), goal: goalOf(moment) };
    if (!keepPuzzle(puzzle)) return host.notify(t(host.lang, "notSaved"));
    const run = () => host.open("puzzles");
    host.notify(t(host.lang, "saved"), { label: siteText(host.lang, "puzzles"), run });
  }

  private actionsFor(moment: Moment): Action[] {
    const { host } = this;
    const { lang } = host;
    const share = () => sharePuzzle(host, this.seek(moment.move - 1), goalOf(moment));
    return [
      { label: coachText(lang, "tryAgain"), run: () => this.tryAgain(moment), primary: true },
      { label: t(lang, "showWhy"), run: () => this.showWhy(moment) },
      { label: t(lang, "save"), run: () => this.save(moment) },
      { label: siteText(lang, "share"), run: share },
    ];
  }

  private render() {
    const { trying, desk, explained, at } = this;
    const { lang } = this.host;
    this.overview.hidden = Boolean(trying);
    this.practice.hidden = !trying;
    if (trying) {
      const { attempt, moment } = trying;
      const solved = attempt.state === "solved";
      return desk.showAttempt(attempt, [
        ...attempt.actions(lang, false),
        { label: t(lang, "showWhy"), run: () => this.showWhy(moment) },
        { label: t(lang, "backToReview"), run: () => this.go(moment.move), primary: solved },
      ]);
    }
    const words = new Words(this.seek(at), desk.view.options);
    const overlay = explained && {
      ...reasonOverlay(words, explained),
      stones: this.playback.stones,
    };
    desk.view.show({ ...sceneOf(this.game, overlay), turn: null });
    this.renderPlace(words);
    this.renderProgress();
    for (const card of this.cards) {
      const { moment } = card;
      const current = explained ? moment === explained : moment.move === at;
      card.show(words, this.actionsFor(moment), current, moment === explained);
    }
  }

  private renderPlace(words: Words) {
    const { review, at, game, previous, next } = this;
    const { lang } = words;
    const side = this.input.you ?? "black";
    const forBlack = review.chances[at];
    const percent =
      forBlack === undefined
        ? undefined
        : Math.round(100 * (side === "black" ? forBlack : 1 - forBlack));
    const { moves } = game.status();
    const parts = [
      t(lang, moves ? "place" : "start", { move: moves }),
      resultText({ game }, this.desk.view.options) ||
        (percent !== undefined && t(lang, "chance", { side: words.side(side), percent })),
    ];
    const text = parts.filter(Boolean).join(" · ");
    setText(this.place, text);
    this.graph.show(review, at, t(lang, "graph"), text);
    previous.ariaLabel = t(lang, "previous");
    next.ariaLabel = t(lang, "next");
    previous.disabled = at === 0;
    next.disabled = at >= review.steps.length - 1;
  }

  private renderProgress() {
    const { review, job, failure, bar, control } = this;
    const { lang } = this.host;
    const count = review.moments.length;
    const outcome = () => {
      if (failure !== undefined) return playText(lang, "engineFailed", { reason: failure });
      if (job) return t(lang, "reviewing");
      if (!review.done) return t(lang, "cancelled");
      if (review.steps.length < 2) return t(lang, "noMoves");
      return t(lang, count > 0 ? "found" : "nothing", { count });
    };
    setText(this.summary, outcome());
    bar.hidden = !job;
    bar.value = review.progress;
    bar.ariaLabel = t(lang, "reviewing");
    control.hidden = review.done;
    setText(control, t(lang, job ? "cancel" : "again"));
  }
}
