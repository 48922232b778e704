import type * as en from "../en/help";

export const help: typeof en.help = {
  marks: "Отмечать открытые тройки и четвёрки",
  warnings: "Предупреждать о проигрышном ходе",
  auto: "На двух первых уровнях",
  on: "Всегда",
  off: "Никогда",
  key: "Клавиша T на доске озвучивает угрозы.",
  markLabel: "{side}: здесь растёт {row}",
  rowAt: "{side}, {row}: {stones}, продолжение — {points}.",
  noThreats: "Угроз на доске нет ни у кого.",
  loses: "Постойте: после {point} {side} выигрывают в {moves} {moves|ход|хода|ходов}.",
  ignoresFour: "Постойте: {side} в одном камне от победы, а {point} не закрывает.",
  ignoresThree:
    "Постойте: {side} скоро сделают отмеченный ряд неотразимым, а {point} его не закрывает.",
  goAhead: "Повторите ход, чтобы всё же сыграть.",
};
