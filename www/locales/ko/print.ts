import type * as en from "../en/print";

export const print: typeof en.print = {
  print: "인쇄",
  preview: "미리 보기",
  pdf: "A4와 레터 용지에 맞아요. PDF로 만들려면 프린터 대신 PDF를 고르세요.",
  scoreSheet: "기보 용지",
  event: "대회",
  date: "날짜",
  rules: "규칙",
  result: "결과",
  start: "시작",
  instead: "변화: {line}",
  worksheet: "학습지",
  name: "이름",
  answers: "정답",
  "task-win": "{side} 차례: 이기는 수는?",
  "task-defend": "{side} 차례: 막는 수는?",
  "task-improve": "{side} 차례: 좋은 수는?",
  "task-tree": "{side} 차례",
  solving: "정답을 찾는 중: {done} / {count}…",
  estimate: "컴퓨터의 추정",
  withoutAnswers: "정답을 찾지 못해 문제만 인쇄해요. {reason}",
};
