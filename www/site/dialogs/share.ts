import { download, h } from "../../lib/dom";
import { siteText, dialogsText as t } from "../../locales/text";
import { addressOf, copyField } from "../../ui/copy-field";
import { openDialog } from "../../ui/dialog";
import { BoardView } from "../../view/board-view";
import { sceneOf } from "../../view/scene-of";
import { Game, type PuzzleGoal } from "../../wasm/slim";
import type { Shell } from "../shell";

const PICTURE_WIDTH = 1200;

/** Whether the moves alone lead to this position, as they do unless stones were set up. */
function movesSuffice(game: Game): boolean {
  const replayed = new Game({ ...game.options(), opening: null });
  try {
    replayed.setMoves(game.moves(), true);
    const position = (of: Game) => `${of.cells()} ${of.status().turn}`;
    return position(replayed) === position(game);
  } catch {
    return false;
  } finally {
    replayed.free();
  }
}

function embedCode(game: Game, mode: string): string {
  const { width, height, k, rule } = game.options();
  const moves = game.moves();
  const attributes = movesSuffice(game)
    ? {
        mode: moves ? mode : "play",
        size: width === height ? `${width}` : `${width}x${height}`,
        k: k !== 5 && `${k}`,
        rule: rule !== "freestyle" && rule,
        moves,
      }
    : { mode, src: `data:,${encodeURIComponent(addressOf(game.link()))}` };
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value ? `${name}="${value}"` : [],
  );
  const script = `<script type="module" src="${new URL("wuziqi.js", location.href)}"></script>`;
  return `${script}\n<wuziqi-board ${written.join(" ")}></wuziqi-board>`;
}

export function openShare(site: Shell, save: string, goal?: PuzzleGoal) {
  const { lang } = site;
  const game = Game.load(save);
  const link = goal ? game.puzzleLink(goal) : game.link();
  // An embedded puzzle is always a win to be found.
  const mode = goal === "win" ? "puzzle" : "replay";
  const view = new BoardView({ ...site.viewOptions(game.options()), still: true });
  view.show(sceneOf(game));
  const savePicture = () =>
    view.picture(PICTURE_WIDTH).toBlob((png) => png && download("wuziqi.png", png));
  const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);

  const dialog = openDialog(
    lang,
    siteText(lang, "share"),
    copyField(lang, t(lang, "shareLink"), addressOf(link), 3),
    isLocal && h("p", { class: "note" }, t(lang, "localOnly")),
    copyField(lang, t(lang, "embed"), embedCode(game, mode), 6),
    h(
      "div",
      { class: "picture" },
      view.element,
      h("button", { type: "button", onclick: savePicture }, t(lang, "picture")),
    ),
  );
  game.free();
  dialog.addEventListener("close", () => view.dispose());
}
