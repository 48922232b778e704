import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  gameNotKept: "棋局未能保存：浏览器存储被禁用或已满。",
  workNotKept: "最新的改动还没存入“我的棋谱”：浏览器存储被禁用、已满或太慢。",
  series: "总比分 {first}–{second}",
  download: "下载",
  bothKept: "这局棋在另一个标签页中也有改动，两个版本都已存入“我的棋谱”。",
};
