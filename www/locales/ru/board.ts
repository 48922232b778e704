import type * as en from "../en/board";

export const board: typeof en.board = {
  black: "Чёрные",
  white: "Белые",
  blackStone: "чёрный",
  whiteStone: "белый",
  empty: "пусто",
  lastMove: "последний ход",
  winning: "победный ряд",
  forbidden: "фол: {foul}",
  "double-three": "вилка 3×3",
  "double-four": "вилка 4×4",
  overline: "длинный ряд",
  triangle: "треугольник",
  square: "квадрат",
  circle: "круг",
  cross: "крестик",
  arrowTo: "стрелка к {point}",
  lineTo: "линия к {point}",
  board: "Доска {width} на {height}. Стрелки выбирают пункт, Enter ставит камень.",
  diagram: "Диаграмма {width} на {height}. {stones}",
};
