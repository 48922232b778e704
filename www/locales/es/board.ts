import type * as en from "../en/board";

export const board: typeof en.board = {
  black: "Negras",
  white: "Blancas",
  blackStone: "negra",
  whiteStone: "blanca",
  empty: "vacío",
  lastMove: "última jugada",
  winning: "línea ganadora",
  forbidden: "prohibido: {foul}",
  "double-three": "doble tres",
  "double-four": "doble cuatro",
  overline: "línea larga",
  triangle: "triángulo",
  square: "cuadrado",
  circle: "círculo",
  cross: "cruz",
  arrowTo: "flecha a {point}",
  lineTo: "línea a {point}",
  board: "Tablero de {width} por {height}. Muévete con las flechas y pon una piedra con Enter.",
  diagram: "Diagrama de {width} por {height}. {stones}",
};
