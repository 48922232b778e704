import type * as en from "../en/print";

export const print: typeof en.print = {
  print: "Imprimir",
  preview: "Vista previa",
  pdf: "Cabe en A4 y en carta. Para un PDF, elige esa opción en lugar de una impresora.",
  scoreSheet: "Planilla",
  event: "Torneo",
  date: "Fecha",
  rules: "Reglas",
  result: "Resultado",
  start: "Inicio",
  instead: "En su lugar: {line}",
  worksheet: "Hoja de ejercicios",
  name: "Nombre",
  answers: "Soluciones",
  "task-win": "{side} juegan y ganan",
  "task-defend": "{side} juegan y se defienden",
  "task-improve": "Juegan {side}: encuentra una jugada fuerte",
  "task-tree": "Juegan {side}",
  solving: "Buscando las soluciones: {done} de {count}…",
  estimate: "Estimación de la máquina",
  withoutAnswers:
    "No se pudieron hallar las soluciones, así que solo se imprimirán los problemas. {reason}",
};
