import type * as en from "../en/board";

export const board: typeof en.board = {
  black: "黒",
  white: "白",
  blackStone: "黒石",
  whiteStone: "白石",
  empty: "空点",
  lastMove: "直前の手",
  winning: "勝ちの列",
  forbidden: "禁手：{foul}",
  "double-three": "三三",
  "double-four": "四四",
  overline: "長連",
  triangle: "三角",
  square: "四角",
  circle: "丸",
  cross: "バツ",
  arrowTo: "{point}への矢印",
  lineTo: "{point}への線",
  board: "盤面、横{width}、縦{height}。矢印キーで移動し、Enterで石を置きます。",
  diagram: "図、横{width}、縦{height}。{stones}",
};
