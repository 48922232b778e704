import type * as en from "../en/print";

export const print: typeof en.print = {
  print: "列印",
  preview: "預覽",
  pdf: "適用於 A4 和 Letter 紙張。如需 PDF，請在選擇印表機時改選 PDF。",
  scoreSheet: "對局紀錄",
  event: "賽事",
  date: "日期",
  rules: "規則",
  result: "結果",
  start: "開局",
  instead: "變化：{line}",
  worksheet: "學習單",
  name: "姓名",
  answers: "答案",
  "task-win": "{side}先走，請取勝",
  "task-defend": "{side}先走，請防守",
  "task-improve": "{side}先走，請找一步好棋",
  "task-tree": "{side}先走",
  solving: "正在求解：{done} / {count}…",
  estimate: "電腦的估計",
  withoutAnswers: "未能求出答案，只會列印題目。{reason}",
};
