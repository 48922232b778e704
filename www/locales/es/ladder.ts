import type * as en from "../en/ladder";

export const ladder: typeof en.ladder = {
  beat: "Venciste al nivel {level} en {count} {count|jugada|jugadas}.",
  beatHelped: "Venciste al nivel {level} en {count} {count|jugada|jugadas}, con ayuda.",
  keepsWinning: "El nivel {level} está en racha.",
  tryLevel: "Probar {level}",
  seeLadder: "Ver la escalera",
  play: "Jugar",
  playLevel: "Jugar contra {level}",
  next: "Siguiente",
  beaten: "✓ Vencido en {count} {count|jugada|jugadas}",
  beatenHelped: "Vencido con ayuda, en {count} {count|jugada|jugadas}",
  rating: "Tu puntuación",
  noRating: "Termina una partida contra la máquina sin ayuda y tu puntuación aparecerá aquí.",
  provisional: "Un primer cálculo, con {count} {count|partida|partidas} sin ayuda.",
  settled: "Estimada con {count} {count|partida|partidas} sin ayuda.",
  ownScale:
    "Es la escala propia de Wuziqi, con 300 puntos entre niveles. No se puede comparar con ninguna otra.",
  record: "Tu historial",
  noGames: "Aún no has terminado ninguna partida contra la máquina.",
  level: "Nivel",
  won: "Ganadas",
  helped: "Con ayuda",
  lost: "Perdidas",
  drawn: "Tablas",
  otherBoards: "Otros tableros",
  whatCounts:
    "Pedir una pista, deshacer o empezar con piedras puestas marca la victoria como con ayuda. La escalera y la puntuación cuentan el cinco en raya en tableros de 13×13 o más. Todo se queda en este dispositivo.",
  evenWon: "La próxima partida será un poco más difícil.",
};
