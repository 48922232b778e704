import type * as en from "../en/embed";

export const embed: typeof en.embed = {
  restart: "Reiniciar",
  start: "Primera jugada",
  previous: "Jugada anterior",
  next: "Jugada siguiente",
  end: "Última jugada",
  backToGame: "Volver a la partida",
  position: "Jugada {step} de {steps}",
  trying: "Tu propia línea",
  variation: "variante {name}",
  markLeftOut: "La marca {text} no está en el tablero.",
  notSaved: "Esta partida no se está guardando.",
  attribute: "Wuziqi no puede usar {attribute}. {reason}",
  oneOf: "Debe ser uno de estos: {values}.",
  sizeForm: "Escríbelo como 15 o 7x6.",
  srcAndMoves: "Indica src o moves, pero no ambos.",
};
