import { codedError } from "../lib/errors";
import type { PlayResult, WuziqiBoard as PublicBoard } from "../static/wuziqi";
import { ATTRIBUTES } from "./attribute-names";
import type { Controller } from "./controller";
import type { Mode } from "./mode";

type ControllerClass = new (element: HTMLElement) => Controller;

const controllers = new WeakMap<Element, Controller>();
let NextController: ControllerClass;

/** The way in for the site, which no embedding page can reach. */
export function controllerOf(element: Element): Controller {
  return controllers.get(element) as Controller;
}

/** Carries out a script's call, and fires `change` before it returns. */
function withMode<Result>(element: Element, act: (mode: Mode) => Result): Result {
  const controller = controllerOf(element);
  const mode = controller.current();
  if (!mode) throw codedError("not-ready", "The board is not ready: await its `ready` promise.");
  const result = act(mode);
  controller.reportChange();
  return result;
}

/**
 * Registers `<wuziqi-board>`, unless this is a server or it is registered already. The boards that
 * are made from now on get this kind of controller.
 */
export function defineBoard(kind: ControllerClass) {
  NextController = kind;
  if (!globalThis.customElements || customElements.get("wuziqi-board")) return;

  class WuziqiBoard extends HTMLElement implements PublicBoard {
    static observedAttributes = ATTRIBUTES;

    constructor() {
      super();
      controllers.set(this, new NextController(this));
    }

    connectedCallback() {
      // A value that was set before the element was defined hides the accessor.
      if (Object.hasOwn(this, "moves")) {
        const { moves } = this;
        Reflect.deleteProperty(this, "moves");
        this.moves = moves;
      }
      controllerOf(this).connected();
    }

    disconnectedCallback() {
      controllerOf(this).disconnected();
    }

    attributeChangedCallback() {
      controllerOf(this).attributesChanged();
    }

    get ready() {
      return controllerOf(this).ready;
    }

    get moves() {
      return controllerOf(this).current()?.game.movesAfterSetup() ?? "";
    }

    set moves(moves: string) {
      controllerOf(this).forgetGame();
      this.setAttribute("moves", moves ?? "");
    }

    play(move: string) {
      return withMode(this, (mode) => {
        const typed = mode.game.parseTyped(String(move));
        if (typed.kind === "point") return mode.play({ x: typed.x, y: typed.y }) as PlayResult;
        if (typed.kind === "pass") return mode.play(null) as PlayResult;
        return typed.kind === "off-board" ? "off-board" : "unreadable";
      });
    }

    undo() {
      return withMode(this, (mode) => mode.undo());
    }

    redo() {
      return withMode(this, (mode) => mode.redo());
    }

    reset() {
      withMode(this, (mode) => mode.reset());
    }
  }
  customElements.define("wuziqi-board", WuziqiBoard);
}
