import { signal } from "@preact/signals";
import { wordsIn } from "../locales/text";
import { lineLength } from "../play/line-length";
import { aimRemark, nameOf, type Remark, refusalRemark, resultText } from "../play/status";
import { type Steppable, stepActions, stepOfKey } from "../play/stepping";
import { sideName } from "../view/names";
import { letter, type Mark, type Point, samePoint } from "../view/scene";
import { mergeOverlays, sceneOf } from "../view/scene-of";
import type { Game, Lesson } from "../wasm/play";
import type { EmbedStage, Mode } from "./mode";

const playText = wordsIn("play");
const t = wordsIn("embed");

const LETTERS = Array.from({ length: 26 }, (_, place) => letter(place));

/** Names each way on at a fork: by the author's own label there, or by an unused letter. */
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
  /** Replaced whenever a game moves. `trial` is the copy, and `aim` a point tapped once. */
  private readonly state = signal<{ trial?: Game; remark?: Remark; aim?: Point }>({});

  constructor(
    private readonly stage: EmbedStage,
    private readonly record: Game,
  ) {
    this.hasCommentary = record.hasCommentary();
    stage.view.onPoint = (pointer) => {
      const aim = pointer?.kind === "aim" ? pointer : undefined;
      if (aim || this.state.value.aim) this.state.value = { ...this.state.value, aim };
    };
  }

  get game() {
    return this.state.value.trial ?? this.record;
  }

  get canStepBack() {
    return this.game.details().canUndo;
  }

  get canStepOn() {
    return this.game.details().canRedo;
  }

  play(point: Point | null) {
    const { trial } = this.state.value;
    // The record makes an opening's choices.
    while (!trial && this.record.opening()?.options.length) {
      if (!this.record.redo()) break;
    }
    const branches = trial ? [] : this.record.lesson().branches;
    const place = branches.findIndex((branch) => samePoint(branch, point));
    const isInRecord = place >= 0 && this.record.takeBranch(place);
    const game = isInRecord ? this.record : (trial ?? this.record.copy());
    const result = isInRecord ? "played" : point ? game.click(point.x, point.y) : game.pass();
    if (result !== "played") {
      this.state.value = { trial, remark: refusalRemark(this, result, point) };
      return result;
    }
    const [outcome, colour] = [game.status().result, game.details().lastColour];
    this.moved(game);
    this.stage.emit("move", { move: point ? game.pointName(point.x, point.y) : "pass", colour });
    if (outcome) this.stage.emit("end", { result: outcome });
    return result;
  }

  undo() {
    const { game, record } = this;
    const moved = game.undo();
    this.moved(game.details().step === record.details().step ? record : game);
    return moved;
  }

  redo() {
    const moved = this.game.redo();
    this.moved(this.game);
    return moved;
  }

  reset() {
    this.step(-Infinity);
  }

  step(by: number) {
    if (by === -1) return void this.undo();
    if (by === 1) return void this.redo();
    if (by < 0) this.record.goToMove(0);
    else this.record.seek(Infinity);
    this.moved(this.record);
  }

  key(key: string) {
    const by = stepOfKey(key);
    if (by) this.step(by);
    return by !== undefined;
  }

  render() {
    const { game, stage, record } = this;
    const { trial, remark } = this.state.value;
    const { options } = stage.view;
    const { lang } = options;
    const lesson = game.lesson();
    const variations = trial ? [] : variationsOf(lesson);
    const marks = variations.flatMap(({ point, name, isLabelled }): Mark[] => {
      const label = t(lang, "variation", { name });
      return point && !isLabelled
        ? [{ ...point, shape: "disc", tone: "neutral", text: name, label }]
        : [];
    });
    const scene = sceneOf(game, mergeOverlays({ marks }, remark?.overlay));
    stage.show({ ...scene, markup: lesson.markup });

    const choices = variations.map(({ point, name, place }) => ({
      name: "steps",
      label: point ? `${name} · ${nameOf(point, game, options)}` : name,
      run: () => record.takeBranch(place) && this.moved(record),
    }));
    if (this.hasCommentary) stage.comment({ ...lesson, choices });
    stage.remark = lesson.badMark ? t(lang, "markLeftOut", { text: lesson.badMark }) : "";
    const trialActions = [
      { name: "undo", label: playText(lang, "undo"), run: () => this.undo() },
      { label: t(lang, "backToGame"), run: () => this.moved(record), primary: true },
    ];
    stage.present(this.status(), trial ? trialActions : stepActions(lang, this));
  }

  private status(): string {
    const { game } = this;
    const { trial, aim, remark } = this.state.value;
    const { options } = this.stage.view;
    const { lang, look } = options;
    if (aim) return aimRemark({ game }, aim).text(options);
    if (remark) return remark.text(options);
    const { turn, moves } = game.status();
    const result = resultText({ game }, options);
    const toMove = playText(lang, "toMove", { side: sideName(lang, turn, look) });
    const parts = trial
      ? [t(lang, "trying"), result || toMove]
      : [t(lang, "position", { step: moves, steps: lineLength(game) }), result];
    return parts.filter(Boolean).join(" · ");
  }

  /** Shows `game`, which is the record or a copy of it. */
  private moved(game: Game) {
    this.state.value = { trial: game === this.record ? undefined : game };
    const { last } = game.details();
    this.stage.announce(last ? nameOf(last, game, this.stage.view.options) : "");
  }
}
