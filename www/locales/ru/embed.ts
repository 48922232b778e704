import type * as en from "../en/embed";

export const embed: typeof en.embed = {
  restart: "Заново",
  start: "Первый ход",
  previous: "Предыдущий ход",
  next: "Следующий ход",
  end: "Последний ход",
  backToGame: "Назад к партии",
  position: "Ход {step} из {steps}",
  trying: "Ваш вариант",
  variation: "вариант {name}",
  markLeftOut: "Метка {text} вне доски.",
  notSaved: "Эта партия не сохраняется.",
  attribute: "Wuziqi не может использовать {attribute}. {reason}",
  oneOf: "Допустимые значения: {values}.",
  sizeForm: "Пишите так: 15 или 7x6.",
  srcAndMoves: "Укажите что-то одно: src или moves.",
};
