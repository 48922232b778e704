import type * as en from "../en/print";

export const print: typeof en.print = {
  print: "打印",
  preview: "预览",
  pdf: "适用于 A4 和 Letter 纸张。如需 PDF，请在选择打印机时改选 PDF。",
  scoreSheet: "对局记录",
  event: "赛事",
  date: "日期",
  rules: "规则",
  result: "结果",
  start: "开局",
  instead: "变化：{line}",
  worksheet: "练习卷",
  name: "姓名",
  answers: "答案",
  "task-win": "{side}先走，请取胜",
  "task-defend": "{side}先走，请防守",
  "task-improve": "{side}先走，请找一步好棋",
  "task-tree": "{side}先走",
  solving: "正在求解：{done} / {count}…",
  estimate: "电脑的估计",
  withoutAnswers: "未能求出答案，只会打印题目。{reason}",
};
