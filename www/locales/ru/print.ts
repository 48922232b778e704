import type * as en from "../en/print";

export const print: typeof en.print = {
  print: "Печать",
  preview: "Предпросмотр",
  pdf: "Подходит для A4 и Letter. Чтобы получить PDF, выберите его вместо принтера.",
  scoreSheet: "Бланк партии",
  event: "Турнир",
  date: "Дата",
  rules: "Правила",
  result: "Результат",
  start: "Начало",
  instead: "Вариант: {line}",
  worksheet: "Лист задач",
  name: "Имя",
  answers: "Ответы",
  "task-win": "{side} начинают и выигрывают",
  "task-defend": "{side} начинают и защищаются",
  "task-improve": "Ходят {side}: найдите сильный ход",
  "task-tree": "Ходят {side}",
  solving: "Ищем ответы: {done} из {count}…",
  estimate: "Оценка компьютера",
  withoutAnswers: "Ответы найти не удалось, поэтому напечатаются только задачи. {reason}",
};
