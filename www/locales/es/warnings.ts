import type * as en from "../en/warnings";

export const warnings: typeof en.warnings = {
  stops: "{problem} Su línea termina ahí.",
  outOfOrder: "La jugada {number}, {move}, no encaja con la regla de apertura.",
  "bad-stone": "La piedra inicial «{text}» no está en el tablero y se omitió.",
  title: "La línea «{text}» se tomó como título, no como jugadas.",
  unused: "«{text}» parece una serie de jugadas, pero no se incluyó en la partida.",
  numbering: "El número de jugada «{text}» está fuera de orden: quizá falte una jugada.",
  ambiguous: "Este registro se puede leer de dos formas. Se muestra la más probable.",
  "skipped-game": "La partida {number} del archivo no se pudo abrir y se omitió.",
  "cut-off": "El archivo se corta a mitad de una partida. Se abrió lo que contiene.",
  "moves-differ": "Las jugadas indicadas no llevan al diagrama, así que solo se abrió el diagrama.",
  "encoding-guessed": "El archivo no indica su codificación y se leyó como {text}.",
};
