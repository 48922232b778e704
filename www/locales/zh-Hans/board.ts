import type * as en from "../en/board";

export const board: typeof en.board = {
  black: "黑方",
  white: "白方",
  blackStone: "黑子",
  whiteStone: "白子",
  empty: "空",
  lastMove: "最后一手",
  winning: "获胜连线",
  forbidden: "禁手：{foul}",
  "double-three": "三三",
  "double-four": "四四",
  overline: "长连",
  triangle: "三角",
  square: "方块",
  circle: "圆圈",
  cross: "叉号",
  arrowTo: "指向 {point} 的箭头",
  lineTo: "连到 {point} 的线",
  board: "棋盘，{width}×{height}。方向键移动，回车键落子。",
  diagram: "棋图，{width}×{height}。{stones}",
};
