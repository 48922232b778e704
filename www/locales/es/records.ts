import type * as en from "../en/records";

export const records: typeof en.records = {
  "empty-record": "Este registro está vacío.",
  "too-large": "Supera el límite de {limit} MB.",
  "too-many-nodes": "Este registro supera el límite de {limit} jugadas.",
  "too-many-values":
    "Este registro supera el límite de {limit} comentarios, marcas y piedras iniciales.",
  "too-many-games": "Este archivo supera el límite de {limit} partidas.",
  "out-of-memory":
    "No hay memoria suficiente para abrirlo. Cierra otras pestañas y vuelve a intentarlo.",
  "unknown-format":
    "No se encontró ninguna partida. Empieza por «{value}» y no es una lista de jugadas, un diagrama ni un registro de formato conocido.",
  binary: "No se encontró ninguna partida en este archivo. Quizá sea una imagen o un documento.",
  archive: "Es un archivo comprimido. Descomprímelo y abre los archivos que contiene.",
  "empty-link": "El enlace «{value}» no contiene las jugadas. Descarga la partida desde ese sitio.",
  "bad-diagram": "No se puede leer esta fila del diagrama: «{value}».",
  "bad-board":
    "No se puede jugar en el tablero del registro: «{value}». Cada lado debe medir de 3 a 26.",
  "bad-ruleset":
    "El tablero, la regla y el largo de línea del registro no son compatibles. Renju, Omok y Caro se juegan a cinco en raya.",
  "unreadable-file": "No se pudo leer el archivo. ({message})",
  setup: "Este formato no admite piedras iniciales. Elige SGF o un diagrama.",
  size: "RenLib solo admite el tablero de 15×15. Elige SGF.",
  pass: "Este formato no admite pases ni jugadas fuera de turno. Elige otro.",
  "damaged-save": "Esta partida guardada está dañada y no se puede abrir. Se dejó como estaba.",
  "newer-save":
    "Esta partida se guardó con un Wuziqi más reciente. Recarga con conexión para abrirla.",
  "no-storage":
    "No se puede acceder a Mis partidas: el almacenamiento del navegador está bloqueado o lleno. ({message})",
  gone: "Esta partida ya no está abierta. Búscala en Mis partidas.",
  "worker-failed":
    "No se pudieron ejecutar las herramientas de estudio. Tus partidas se conservan. ({message})",
  "bad-src": "No se pudo obtener el archivo. Comprueba su dirección. ({message})",
  "row-length": "Este formato solo admite cinco en línea. Elige SGF o un diagrama.",
  leftOut: "Este formato omite: {list}. SGF lo guarda todo.",
  "lost-size": "el tamaño del tablero",
  "lost-k": "la longitud ganadora",
  "lost-rule": "la regla",
  "lost-opening": "la regla de apertura con sus elecciones",
  "lost-moves": "el orden de las jugadas",
  "lost-variations": "las jugadas fuera de esta línea",
  "lost-comments": "los comentarios",
  "lost-marks": "algunas marcas",
  "lost-details": "los nombres y otros datos",
  "lost-times": "los tiempos de las jugadas",
  "lost-characters": "los caracteres que RenLib no puede mostrar",
};
