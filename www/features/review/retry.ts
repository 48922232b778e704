import type { Moment } from "../../engine/coach-results";
import { h, setText } from "../../lib/dom";
import { reviewText as t } from "../../locales/text";
import { Attempt } from "../../play/attempt/attempt";
import { Desk } from "../../play/attempt/desk";
import { type Examiner, engineExaminer, ready } from "../../play/attempt/examiner";
import { Words } from "../../play/attempt/words";
import { ButtonRow } from "../../ui/buttons";
import type { Host, ScreenHandle } from "../../ui/host";
import type { Game } from "../../wasm/play";
import { earlierFinding, goalOf, sentence, slipName } from "./explain";
import type { Reviewed } from "./reviewed";

/** Keeps to what the review has said of the position, and asks the engine about the rest. */
function examinerOf(moment: Moment, start: string): Examiner {
  return {
    ...engineExaminer,
    judge(before, point, ask) {
      const known = before.moves() === start && earlierFinding(moment, point);
      return known ? ready(known) : engineExaminer.judge(before, point, ask);
    },
  };
}

/** A second go at the position before an error. */
export class Retry implements ScreenHandle {
  private readonly desk: Desk;
  private readonly attempt: Attempt;
  private readonly about = h("p", { class: "note" });
  private readonly tools = new ButtonRow("tools");

  /** The game now belongs to this page. */
  constructor(
    root: HTMLElement,
    private readonly host: Host,
    game: Game,
    private readonly reviewed: Reviewed,
    private readonly moment: Moment,
  ) {
    reviewed.seek(game, moment.move - 1);
    const tried = () => reviewed.tried.add(moment.move);
    const listener = {
      changed: () => this.render(),
      moved: () => host.stoneSound(),
      missed: tried,
      solved: tried,
    };
    const setting = {
      moves: moment.moves ?? undefined,
      examiner: examinerOf(moment, game.moves()),
    };
    this.attempt = new Attempt(game, goalOf(moment), listener, setting);
    const desk = new Desk(host, game.options());
    this.desk = desk;
    desk.connect(this.attempt);
    desk.panel.append(desk.status, desk.buttons.element, this.about, this.tools.element);
    root.append(desk.element);
    this.render();
    desk.view.focus();
  }

  update() {
    this.desk.configure();
    this.render();
  }

  dispose() {
    this.attempt.dispose();
    this.desk.view.dispose();
  }

  private showWhy() {
    this.reviewed.tried.add(this.moment.move);
    this.reviewed.toExplain = this.moment.move;
    this.showList();
  }

  private showList() {
    const { host, reviewed } = this;
    const params = reviewed.params({ move: `${this.moment.move}` });
    if (reviewed.isListBehind) host.back();
    else host.open("review", { params }, { replace: true });
  }

  private render() {
    const { host, attempt, desk, moment } = this;
    const { lang } = host;
    const words = new Words(attempt.game, desk.view.options);
    const isSolved = attempt.state === "solved";
    host.setTitle(slipName(words, moment));
    setText(this.about, sentence(words, moment, this.reviewed.you));
    desk.showAttempt(attempt, [
      ...attempt.actions(lang, false),
      { label: t(lang, "showWhy"), run: () => this.showWhy() },
      isSolved && { label: t(lang, "backToReview"), run: () => this.showList(), primary: true },
    ]);
    this.tools.show([desk.zoomAction(lang, () => this.render())]);
  }
}
