import { effect, untracked } from "@preact/signals";
import { wordsIn } from "../locales/text";
import { choiceActions, commandAction, computerAction } from "../play/actions";
import type { Match, Remark } from "../play/match";
import { aimRemark, nameOf, statusText } from "../play/status";
import type { MaybeAction } from "../ui/button";
import { sideName } from "../view/names";
import type { Pointer } from "../view/paint-pieces";
import type { Point, Scene } from "../view/scene";
import { mergeOverlays, sceneOf } from "../view/scene-of";
import type { SessionEvent } from "../wasm/play";
import type { Mode, Stage } from "./mode";

const playText = wordsIn("play");
const t = wordsIn("embed");

/** A match on the board: an embed's `mode="play"`, and the site's own game. */
export class PlayMode implements Mode {
  readonly dispose: () => void;
  private aiming?: Remark;

  constructor(
    protected readonly stage: Stage,
    readonly match: Match,
    readonly reset: () => void,
  ) {
    const stopListening = match.listen((event) => this.follow(event));
    const stopWatching = effect(() => {
      if (match.computer.state === "failed") untracked(() => this.reportFailure());
    });
    this.dispose = () => {
      stopListening();
      stopWatching();
    };
    stage.view.onPoint = (pointer) => this.aimed(pointer);
  }

  get game() {
    return this.match.game;
  }

  play(point: Point | null) {
    return this.match.play(point);
  }

  pick(point: Point) {
    this.match.pick(point);
  }

  undo() {
    return !this.match.act("undo");
  }

  redo() {
    return !this.match.act("redo");
  }

  pause() {
    this.match.pause();
  }

  resume() {
    this.match.resume();
  }

  render() {
    const { match, stage } = this;
    const { lang } = stage.view.options;
    const restart = {
      name: "restart",
      label: match.over ? playText(lang, "play-again") : t(lang, "restart"),
      run: this.reset,
      primary: match.over,
    };
    const ofTurn = this.turnActions();
    const isChoosing = ofTurn.some((action) => action && !action.name);
    const onward = computerAction(match, lang) ?? commandAction(match, lang, "redo");
    stage.show(this.scene());
    stage.present(statusText(match, stage.view.options), [
      commandAction(match, lang, "undo"),
      ...(isChoosing ? ofTurn : [onward, ...ofTurn, restart]),
    ]);
  }

  protected scene(): Scene {
    const { game, marks, remark, view } = this.match;
    const scene = sceneOf(game, mergeOverlays(marks, remark?.overlay));
    const forbidden = this.stage.view.options.hideForbidden ? [] : scene.forbidden;
    return { ...scene, forbidden, turn: view.canPlace ? scene.turn : null };
  }

  /** An opening's choices, or else Pass. */
  protected turnActions(): MaybeAction[] {
    const { options } = this.stage.view;
    const choices = choiceActions(this.match, options);
    return choices.length > 0 ? choices : [commandAction(this.match, options.lang, "pass")];
  }

  private aimed(pointer?: Pointer) {
    const { match } = this;
    if (pointer?.kind === "aim") {
      const overlay = match.remark?.tone ? undefined : match.remark?.overlay;
      this.aiming = { overlay, ...aimRemark(match, pointer) };
      match.say(this.aiming);
    } else if (this.aiming && match.remark === this.aiming) {
      match.say(undefined);
    }
  }

  private reportFailure() {
    const message = statusText(this.match, this.stage.view.options);
    this.stage.emit("error", { code: "worker-failed", message });
  }

  private follow(event: SessionEvent) {
    const { stage, game } = this;
    const { options } = stage.view;
    const { moves, result } = game.status();
    if (event.type === "moved") {
      const { point, colour } = event;
      const side = sideName(options.lang, colour, options.look);
      const values = { side, point: point ? nameOf(point, game, options) : "" };
      stage.announce(playText(options.lang, point ? "played" : "passed", values));
      stage.emit("move", { move: point ? game.pointName(point.x, point.y) : "pass", colour });
    } else if (event.type === "ended") {
      if (result) stage.emit("end", { result });
    } else if (event.type !== "noted") {
      stage.announce(playText(options.lang, "rewound", { moves }));
    }
  }
}
