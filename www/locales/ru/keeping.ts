import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  gameNotKept: "Партия не сохраняется: хранилище браузера недоступно или заполнено.",
  workNotKept:
    "Последние изменения ещё не попали в «Мои партии»: хранилище браузера недоступно, заполнено или медлит.",
  series: "Счёт серии {first}:{second}",
  download: "Скачать",
  bothKept: "Эту партию изменили и в другой вкладке. Обе версии есть в «Моих партиях».",
};
