// A played game: a picture of how it stands or ended, the share sheet, and its link.
import { download, fill, h } from "../../lib/dom";
import { siteText, shareText as t } from "../../locales/text";
import { button } from "../../ui/controls";
import { addressOf, copyField } from "../../ui/copy-field";
import type { Host, ShareRequest } from "../../ui/host";
import { BoardView } from "../../view/board-view";
import { font } from "../../view/layout";
import { sceneOf } from "../../view/scene-of";
import { Game } from "../../wasm/play";
import { localNote, sheetButton } from "./outputs";
import { pngOf } from "./png";

const BOARD_WIDTH = 1000;
const MARGIN = 40;
const WORDS_HEIGHT = 170;

function card(board: HTMLCanvasElement, headline: string, byline: string): HTMLCanvasElement {
  const width = board.width + 2 * MARGIN;
  const canvas = h("canvas", { width, height: board.height + MARGIN + WORDS_HEIGHT, role: "img" });
  canvas.ariaLabel = `${headline}. ${byline}`;
  const ctx = canvas.getContext("2d");
  if (!ctx) return canvas;
  ctx.fillStyle = "#2a241c";
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  ctx.drawImage(board, MARGIN, MARGIN);
  ctx.textAlign = "center";
  ctx.fillStyle = "#fffdf8";
  ctx.font = font(58, 700);
  ctx.fillText(headline, width / 2, board.height + MARGIN + 80, board.width);
  ctx.fillStyle = "#d6ccba";
  ctx.font = font(34, 400);
  ctx.fillText(byline, width / 2, board.height + MARGIN + 134, board.width);
  return canvas;
}

/** It needs no more than the Play screen has loaded, so it shows at once. */
export async function gameTab(root: HTMLElement, host: Host, request: ShareRequest) {
  const { lang } = host;
  const { save: saved, link = "", result, black, white } = request;
  const game = Game.load(saved);
  const count = game.status().moves;
  const view = new BoardView({ ...host.viewOptions(game.options()), scheme: "light", still: true });
  root.append(view.element);
  view.show(sceneOf(game));
  const board = view.picture(BOARD_WIDTH);
  view.dispose();
  game.free();

  const headline = result ?? siteText(lang, "name");
  const byline = t(lang, "byline", { black: `${black}`, white: `${white}`, count });
  const picture = card(board, headline, byline);
  const url = addressOf(link);
  // The sheet opens only straight from a tap, so its picture must be ready before.
  const file = new File([await pngOf(picture)], "wuziqi.png", { type: "image/png" });
  const side = [
    ...(sheetButton(lang, { text: `${headline} · ${byline}`, url }, file) ?? []),
    copyField(lang, t(lang, "link"), url, 2),
    localNote(lang),
    button(t(lang, "savePng"), () => download(file.name, file)),
  ];
  fill(
    root,
    h("div", { class: "share-card" }, picture),
    h("div", { class: "share-stack" }, ...side),
  );
}
