import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  series: "總比分 {first}–{second}",
  download: "下載",
  bothKept: "這局棋在另一個分頁中也有改動，兩個版本都已存入「我的棋譜」。",
  notSaving: "最新的改動未能儲存：瀏覽器儲存空間被停用、已滿或太慢。",
  importFinished: "{names}的棋譜還沒存完，分頁就關閉了。其餘的現已存入「我的棋譜」。",
  importCut: "{names}的棋譜只存入了一部分。再開啟一次即可補齊。",
  pastedText: "貼上的文字",
  safariClears: "七天沒有造訪，Safari 就會清除你的棋譜，除非把 Wuziqi 加入為 App。",
  showHow: "查看方法",
};
