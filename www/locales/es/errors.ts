import type * as en from "../en/errors";

export const errors: typeof en.errors = {
  freestyle: "Libre",
  standard: "Estándar",
  renju: "Renju",
  caro: "Caro",
  "caro-overline": "Caro con líneas largas",
  "bad-size": "Cada lado del tablero debe ser un número entero de 3 a 26.",
  "bad-k": "En este tablero, la línea ganadora debe medir de 3 a {longest}.",
  "needs-five": "{rule} se juega a cinco en raya.",
  "bad-rule": "La regla debe ser freestyle, standard, renju, omok, caro o caro-overline.",
  "bad-move": "La jugada {number}, {move}, {reason}.",
  unreadable: "no es un punto",
  "off-board": "está fuera del tablero",
  occupied: "cae en un punto ocupado",
  forbidden: "está prohibida",
  "game-over": "llega tras el final de la partida",
  "not-allowed": "solo se permite en Renju",
  breaksOpening: "no sigue la regla de apertura",
  "damaged-link":
    "Este enlace está cortado o alterado, así que no se abrió. Pide que te lo reenvíen.",
  "newer-link":
    "Este enlace viene de un Wuziqi más reciente o está alterado. Recarga con conexión y ábrelo de nuevo.",
  noWasm:
    "El juego no pudo iniciarse porque no cargó su módulo WebAssembly. Revisa la conexión y recarga la página.",
  "not-loaded":
    "No se pudo cargar esta parte. Revisa la conexión y recarga la página; tu partida se conserva.",
  unexpected: "Algo salió mal. Tus partidas se conservan; si se repite, recarga la página.",
  "damaged-save": "Esta partida guardada está dañada y no se pudo abrir.",
  "newer-save":
    "Esta partida se guardó con un Wuziqi más reciente. Recarga con conexión y ábrela de nuevo.",
  "needs-room": "{opening} requiere un tablero de al menos {least}×{least}.",
  swap2: "Swap2",
  swap: "Swap",
  "swap-first": "Cambio tras la primera jugada",
  pro: "Pro",
  "long-pro": "Long Pro",
  rif: "RIF",
  yamaguchi: "Yamaguchi",
  "soosyrv-8": "Soosõrv-8",
  "taraguchi-10": "Taraguchi-10",
  omok: "Omok",
};
