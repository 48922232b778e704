import type * as en from "../en/print";

export const print: typeof en.print = {
  print: "印刷",
  preview: "プレビュー",
  pdf: "A4とレターに対応しています。PDFにするには、プリンターの代わりにPDFを選んでください。",
  scoreSheet: "棋譜用紙",
  event: "棋戦",
  date: "日付",
  rules: "ルール",
  result: "結果",
  start: "開始局面",
  instead: "変化：{line}",
  worksheet: "練習プリント",
  name: "名前",
  answers: "解答",
  "task-win": "{side}先勝ち",
  "task-defend": "{side}番：受けの手は？",
  "task-improve": "{side}番：次の一手は？",
  "task-tree": "{side}番",
  solving: "解答を作成中：{done} / {count}…",
  estimate: "コンピューターの推定",
  withoutAnswers: "解答を求められなかったため、問題だけを印刷します。{reason}",
};
