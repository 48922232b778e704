import { playText, embedText as t } from "../locales/text";
import { lineLength } from "../play/line-length";
import { nameOf, type Remark, refusalRemark, resultText } from "../play/status";
import { type Steppable, stepActions, stepOfKey } from "../play/stepping";
import { sideName } from "../view/names";
import { letter, type Mark, type Point, samePoint } from "../view/scene";
import { mergeOverlays, sceneOf } from "../view/scene-of";
import type { Game, Lesson } from "../wasm/play";
import { withoutMarks } from "./markup";
import type { EmbedStage, Mode } from "./mode";

const LETTERS = Array.from({ length: 26 }, (_, place) => letter(place));

/** Names each way on at a fork: by the author's own label there, or by a letter that she has not used. */
function variationsOf({ branches, markup }: Lesson) {
  if (branches.length < 2) return [];
  const free = LETTERS.filter((name) => !markup.labels.some(({ text }) => text === name));
  return branches.map((point, place) => {
    const own = markup.labels.find((label) => samePoint(label.point, point))?.text;
    return { point, place, isLabelled: Boolean(own), name: own ?? free.shift() ?? `${place + 1}` };
  });
}

/** Steps through a record. The reader's own moves go on a copy, which leaves the record whole. */
export class ReplayMode implements Mode, Steppable {
  private readonly hasCommentary: boolean;
  private trial?: Game;
  private remark?: Remark;
  private aim?: Point;

  constructor(
    private readonly stage: EmbedStage,
    private readonly record: Game,
  ) {
    this.hasCommentary = record.hasCommentary();
    stage.view.onPoint = (pointer) => {
      const before = this.aim;
      this.aim = pointer?.kind === "aim" ? pointer : undefined;
      if (before || this.aim) this.render();
    };
  }

  get game() {
    return this.trial ?? this.record;
  }

  get canStepBack() {
    return this.game.details().canUndo;
  }

  get canStepOn() {
    return this.game.details().canRedo;
  }

  play(point: Point | null) {
    const colour = this.game.status().turn;
    const branches = this.trial ? [] : this.record.lesson().branches;
    const place = branches.findIndex((branch) => samePoint(branch, point));
    const result = place >= 0 && this.record.takeBranch(place) ? "played" : this.tryOwn(point);
    if (result !== "played") {
      this.remark = refusalRemark(this, result, point);
      this.render();
      return result;
    }
    const outcome = this.game.status().result;
    const move = point ? this.game.pointName(point.x, point.y) : "pass";
    this.moved();
    this.stage.emit("move", { move, colour });
    if (outcome) this.stage.emit("end", { result: outcome });
    return result;
  }

  undo() {
    const moved = this.game.undo();
    if (this.trial?.details().step === this.record.details().step) this.leaveTrial();
    this.moved();
    return moved;
  }

  redo() {
    const moved = this.game.redo();
    this.moved();
    return moved;
  }

  reset() {
    this.step(-Infinity);
  }

  step(by: number) {
    if (by === -1) return void this.undo();
    if (by === 1) return void this.redo();
    this.leaveTrial();
    if (by < 0) this.record.goToMove(0);
    else this.record.seek(Infinity);
    this.moved();
  }

  key(key: string) {
    const by = stepOfKey(key);
    if (by) this.step(by);
    return by !== undefined;
  }

  render() {
    const { game, stage, trial } = this;
    const { options } = stage.view;
    const { lang } = options;
    const lesson = this.record.lesson();
    const variations = trial ? [] : variationsOf(lesson);
    const marks = variations.flatMap(({ point, name, isLabelled }): Mark[] => {
      const label = t(lang, "variation", { name });
      return point && !isLabelled
        ? [{ ...point, shape: "disc", tone: "neutral", text: name, label }]
        : [];
    });
    const markup = trial ? withoutMarks(lesson.markup) : lesson.markup;
    stage.show({ ...sceneOf(game, mergeOverlays({ marks }, this.remark?.overlay)), markup });

    if (this.hasCommentary) {
      const choices = variations.map(({ point, name, place }) => ({
        label: point ? `${name} · ${nameOf(point, game, options)}` : name,
        run: () => {
          this.record.takeBranch(place);
          this.moved();
        },
      }));
      stage.comment({ title: lesson.title, comment: trial ? "" : lesson.comment, choices });
    }
    stage.remark = lesson.badMark ? t(lang, "markLeftOut", { text: lesson.badMark }) : "";
    const back = () => {
      this.leaveTrial();
      this.moved();
    };
    const trialActions = [
      { label: playText(lang, "undo"), run: () => this.undo() },
      { label: t(lang, "backToGame"), run: back, primary: true },
    ];
    stage.present(this.status(), trial ? trialActions : stepActions(lang, this));
  }

  private status(): string {
    const { game, aim, remark } = this;
    const { options } = this.stage.view;
    const { lang, look } = options;
    if (aim) return playText(lang, "tapAgain", { point: nameOf(aim, game, options) });
    if (remark) return remark.text(options);
    const { turn, moves } = game.status();
    const result = resultText({ game }, options);
    const parts = this.trial
      ? [
          t(lang, "trying"),
          result || playText(lang, "toMove", { side: sideName(lang, turn, look) }),
        ]
      : [t(lang, "position", { step: moves, steps: lineLength(this.record) }), result];
    return parts.filter(Boolean).join(" · ");
  }

  private tryOwn(point: Point | null) {
    const game = this.trial ?? this.record.copy();
    const result = point ? game.click(point.x, point.y) : game.pass();
    if (result === "played") this.trial = game;
    else if (game !== this.trial) game.free();
    return result;
  }

  private leaveTrial() {
    this.trial?.free();
    this.trial = undefined;
  }

  private moved() {
    this.remark = undefined;
    this.aim = undefined;
    this.render();
    const { options } = this.stage.view;
    const { last } = this.game.details();
    this.stage.announce(last ? nameOf(last, this.game, options) : "");
  }
}
