import type * as en from "../en/board";

export const board: typeof en.board = {
  black: "흑",
  white: "백",
  blackStone: "흑돌",
  whiteStone: "백돌",
  empty: "빈자리",
  lastMove: "마지막 수",
  winning: "승리한 줄",
  forbidden: "금수: {foul}",
  "double-three": "삼삼",
  "double-four": "사사",
  overline: "장목",
  triangle: "세모",
  square: "네모",
  circle: "동그라미",
  cross: "가위표",
  arrowTo: "{point}까지 화살표",
  lineTo: "{point}까지 선",
  board: "오목판, 가로 {width}, 세로 {height}. 방향키로 이동하고 Enter로 돌을 놓습니다.",
  diagram: "그림, 가로 {width}, 세로 {height}. {stones}",
};
