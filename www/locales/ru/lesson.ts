import type * as en from "../en/lesson";

export const lesson: typeof en.lesson = {
  badRecord: "Wuziqi не может использовать запись внутри этой доски. {reason}",
  "bad-point": "{text} — не пункт этой доски.",
  "point-taken": "В пункте {text} два камня.",
  "bad-turn": "Допустимо black или white.",
  "bad-mark":
    "{text} — не метка. Напишите пункт, двоеточие и надпись или фигуру, например a2:A или e2:triangle.",
  "bad-view": "Укажите два противоположных угла, например a1:g7.",
  "no-such-move": "Нужен номер хода от 0 до {text}.",
  "bad-record-mark": "Её метка {text} вне доски.",
  numbersForm: "Допустимо on, off или ход, который получит номер 1.",
  openingForm:
    "Допустимые значения: swap2, swap, swap-first, pro, long-pro, rif, yamaguchi, soosyrv-8, taraguchi-10.",
  gameNeedsRecord:
    "Он выбирает партию из записи, поэтому укажите src или поместите запись внутрь доски.",
  noSuchGame: "В записи {count} {count|партия|партии|партий}, нумерация с 1.",
  recordAndMoves: "У этой доски уже есть запись. Укажите что-то одно.",
  "flaw-game-over": "Это не задача: партия уже окончена.",
  "flaw-no-answer": "Это не задача: в записи нет верного хода из этой позиции.",
  "flaw-no-win": "Это не задача: ходят {side}, и форсированного выигрыша у них нет.",
  "flaw-no-threat": "Это не задача: ходят {side}, и им ничто не угрожает.",
  "flaw-lost": "Это не задача: ходят {side}, и компьютер не находит для них спасения.",
  "flaw-any-move": "Задача выйдет плохой: будет засчитан даже ход вдали от всех камней.",
  "flaw-mistake":
    "Ответом будет {move}, а компьютер считает этот ход ошибкой. Начните комментарий к верному ходу с RIGHT или выберите другое задание.",
  "flaw-unknown": "Из этой позиции не выйдет задачи: компьютер не смог доказать решение.",
  progress: "Задача {number} из {count} · решено {solved}",
  allSolved: "Задача {number} из {count} · решены все",
  nextPuzzle: "Следующая задача",
  earlierPuzzle: "К предыдущей задаче",
  laterPuzzle: "К следующей задаче",
  progressNotSaved: "Прогресс не сохраняется.",
};
