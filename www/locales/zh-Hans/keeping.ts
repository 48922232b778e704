import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  series: "总比分 {first}–{second}",
  download: "下载",
  bothKept: "这局棋在另一个标签页中也有改动，两个版本都已存入“我的棋谱”。",
  notSaving: "最新的改动未能保存：浏览器存储被禁用、已满或太慢。",
  importFinished: "{names}的棋谱还没存完，标签页就关闭了。其余的现已存入“我的棋谱”。",
  importCut: "{names}的棋谱只存入了一部分。再打开一次即可补齐。",
  pastedText: "粘贴的文本",
  safariClears: "七天不访问，Safari 就会清除你的棋谱，除非把 Wuziqi 添加为应用。",
  showHow: "查看方法",
};
