import { type Lang, strings } from "../lib/i18n";
import type { Colour, ViewOptions } from "./scene";

export const t = strings({
  black: ["Black", "黑方", "黑方"],
  white: ["White", "白方", "白方"],
  blackStone: ["black", "黑子", "黑子"],
  whiteStone: ["white", "白子", "白子"],
  empty: ["empty", "空", "空"],
  lastMove: ["last move", "最后一手", "最後一手"],
  winning: ["winning line", "获胜连线", "獲勝連線"],
  forbidden: ["forbidden: {foul}", "禁手：{foul}", "禁手：{foul}"],
  "double-three": ["double three", "三三", "三三"],
  "double-four": ["double four", "四四", "四四"],
  overline: ["overline", "长连", "長連"],
  board: [
    "Board, {width} by {height}. Arrow keys move, Enter places a stone.",
    "棋盘，{width}×{height}。方向键移动，回车键落子。",
    "棋盤，{width}×{height}。方向鍵移動，Enter 鍵落子。",
  ],
  diagram: [
    "Diagram, {width} by {height}. {stones}",
    "棋图，{width}×{height}。{stones}",
    "棋圖，{width}×{height}。{stones}",
  ],
});

/** "Black" and "White", or on paper "X" and "O". */
export function sideName(lang: Lang, colour: Colour, look: ViewOptions["look"] = "wood"): string {
  if (look === "paper") return colour === "black" ? "X" : "O";
  return t(lang, colour);
}
