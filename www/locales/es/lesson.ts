import type * as en from "../en/lesson";

export const lesson: typeof en.lesson = {
  badRecord: "Wuziqi no puede usar el registro de este tablero. {reason}",
  "bad-point": "{text} no es un punto de este tablero.",
  "point-taken": "{text} tiene dos piedras.",
  "bad-turn": "Debe ser black o white.",
  "bad-mark":
    "{text} no es una marca. Escribe una coordenada, dos puntos y una etiqueta o figura, como a2:A o e2:triangle.",
  "bad-view": "Escribe dos esquinas opuestas, como a1:g7.",
  "no-such-move": "Debe ser un número de jugada, de 0 a {text}.",
  "bad-record-mark": "Su marca {text} no está en el tablero.",
  numbersForm: "Debe ser on, off o la jugada que llevará el número 1.",
  openingForm:
    "Debe ser uno de estos: swap2, swap, swap-first, pro, long-pro, rif, yamaguchi, soosyrv-8, taraguchi-10.",
  gameNeedsRecord:
    "Elige una partida de un registro, así que indica src o escribe un registro dentro del tablero.",
  noSuchGame: "El registro tiene {count} {count|partida|partidas}, contando desde 1.",
  recordAndMoves: "Este tablero ya tiene un registro. Indica una cosa o la otra.",
  "flaw-game-over": "Esta posición no es un problema: la partida ya terminó.",
  "flaw-no-answer":
    "Esta posición no es un problema: su registro no tiene ninguna jugada correcta desde aquí.",
  "flaw-no-win": "Esta posición no es un problema: juegan {side} y no tienen victoria forzada.",
  "flaw-no-threat":
    "Esta posición no es un problema: juegan {side} y no hay ninguna amenaza que parar.",
  "flaw-lost":
    "Esta posición no es un problema: juegan {side} y el ordenador no halla ninguna salvación.",
  "flaw-any-move":
    "Esta posición es un mal problema: se aceptaría hasta una jugada lejos de todas las piedras.",
  "flaw-mistake":
    "La solución sería {move}, que para el ordenador es un error. En Estudio, empieza por RIGHT el comentario de la jugada correcta, o elige otra tarea.",
  "flaw-unknown":
    "Esta posición no puede ser un problema: el ordenador no pudo demostrar una solución.",
  progress: "Problema {number} de {count} · {solved} {solved|resuelto|resueltos}",
  allSolved: "Problema {number} de {count} · todos resueltos",
  nextPuzzle: "Siguiente problema",
  earlierPuzzle: "Problema anterior",
  laterPuzzle: "Problema posterior",
  progressNotSaved: "Tu progreso no se está guardando.",
};
