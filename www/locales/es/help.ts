import type * as en from "../en/help";

export const help: typeof en.help = {
  marks: "Marcar treses abiertos y cuatros",
  warnings: "Avisar antes de una jugada perdedora",
  auto: "En niveles bajos",
  on: "Siempre",
  off: "Nunca",
  key: "En el tablero, la tecla T lee las amenazas.",
  markLabel: "{row} de {side}: crece aquí",
  rowAt: "{side}, {row}: {stones}; sigue en {points}.",
  noThreats: "Ningún bando tiene amenazas en el tablero.",
  loses: "Espera: tras {point}, {side} ganan en {moves} {moves|jugada|jugadas}.",
  ignoresFour: "Espera: {side} están a una piedra de ganar y {point} no bloquea.",
  ignoresThree: "Espera: la línea marcada de {side} pronto será imparable y {point} no la bloquea.",
  goAhead: "Juégala otra vez para confirmar.",
};
