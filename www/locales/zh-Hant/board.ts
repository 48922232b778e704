import type * as en from "../en/board";

export const board: typeof en.board = {
  black: "黑方",
  white: "白方",
  blackStone: "黑子",
  whiteStone: "白子",
  empty: "空",
  lastMove: "最後一手",
  winning: "獲勝連線",
  forbidden: "禁手：{foul}",
  "double-three": "三三",
  "double-four": "四四",
  overline: "長連",
  triangle: "三角",
  square: "方塊",
  circle: "圓圈",
  cross: "叉號",
  arrowTo: "指向 {point} 的箭頭",
  lineTo: "連到 {point} 的線",
  board: "棋盤，{width}×{height}。方向鍵移動，Enter 鍵落子。",
  diagram: "棋圖，{width}×{height}。{stones}",
};
