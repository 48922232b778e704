import type * as en from "../en/board";

export const board: typeof en.board = {
  black: "Đen",
  white: "Trắng",
  blackStone: "đen",
  whiteStone: "trắng",
  empty: "trống",
  lastMove: "nước vừa đi",
  winning: "hàng thắng",
  forbidden: "nước cấm: {foul}",
  "double-three": "đôi ba",
  "double-four": "đôi bốn",
  overline: "hàng quá năm",
  triangle: "tam giác",
  square: "hình vuông",
  circle: "hình tròn",
  cross: "dấu chéo",
  arrowTo: "mũi tên đến {point}",
  lineTo: "đường đến {point}",
  board: "Bàn cờ {width} nhân {height}. Phím mũi tên để di chuyển, Enter để đặt quân.",
  diagram: "Hình cờ {width} nhân {height}. {stones}",
};
