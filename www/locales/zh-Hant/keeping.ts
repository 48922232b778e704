import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  gameNotKept: "棋局未能儲存：瀏覽器儲存空間被停用或已滿。",
  workNotKept: "最新的改動還沒存入「我的棋譜」：瀏覽器儲存空間被停用、已滿或太慢。",
  series: "總比分 {first}–{second}",
  download: "下載",
  bothKept: "這局棋在另一個分頁中也有改動，兩個版本都已存入「我的棋譜」。",
};
