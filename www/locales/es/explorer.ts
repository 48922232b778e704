import type * as en from "../en/explorer";

export const explorer: typeof en.explorer = {
  tab: "Explorar",
  "pane-library": "Biblioteca",
  "pane-games": "Partidas",
  "pane-drill": "Práctica",
  lookIn: "Buscar en",
  thisTree: "El árbol del tablero",
  allGames: "Mis partidas",
  indexing: "Indexando posiciones…",

  knownMove: "jugada de la biblioteca",
  transposingMove: "lleva a la biblioteca por transposición",
  byAnotherOrder: "Por transposición",
  lineEnds: "Las líneas de la biblioteca terminan aquí.",
  notInLibrary: "La biblioteca no tiene esta posición.",
  otherOrders: "Esta posición aparece en {count} {count|lugar|lugares} más del árbol.",
  goThere: "Ir allí",

  player: "Jugador",
  playing: "Color",
  eitherColour: "Cualquiera",
  games: "{count} {count|partida|partidas}",
  noGames: "Ninguna de estas partidas llegó a esta posición.",
  tally: "{first} ganaron {black} · {second} ganaron {white} · Tablas: {draws}",
  scoreFor: "Jugadas siguientes, con el resultado de {side}",
  gamesHere: "Partidas que llegaron a esta posición",
  gamesWith: "Partidas que siguieron con {move}",
  moreGames: "Ver más",

  mergeGames: "Fusionar partidas",
  mergeAbout:
    "Añade las jugadas, comentarios y marcas de las partidas al árbol del tablero, girando cada una para que siga sus líneas. Deshacer lo revierte todo.",
  mergeFrom: "Desde",
  mergeDepth: "Hasta dónde",
  firstMoves: "Hasta la jugada {count}",
  allMoves: "Hasta el final",
  merge: "Fusionar",
  gathering: "{count} {count|partida leída|partidas leídas}…",
  nothingToMerge: "Allí no hay partidas con este tablero y sin piedras iniciales.",
  leftOut:
    "Se {count|omitió|omitieron} {count} {count|partida|partidas} por tener otro tablero o piedras iniciales.",

  drillAbout:
    "Desde esta posición, la página juega el otro bando según la biblioteca. Las líneas que falles volverán.",
  drillAs: "Practicar con {side}",
  "drill-your-move": "¿Qué juega aquí la biblioteca?",
  "drill-again": "Antes fallaste esta línea. ¿Qué juega aquí la biblioteca?",
  "drill-wrong": "Esa no. La biblioteca juega {moves}.",
  "drill-line-learnt": "Correcto hasta el final de la línea.",
  "drill-line-missed": "La línea termina aquí. Volverá a salir.",
  "drill-finished": "Ya conoces todas las líneas desde aquí.",
  "drill-nothing": "Desde aquí, la biblioteca no tiene jugadas para ese bando.",
  wrongMove: "no es jugada de la biblioteca",
  drillCount: "Líneas correctas: {learnt} · Por repetir: {missed}",
  nextLine: "Otra línea",
  endDrill: "Terminar",
};
