import type * as en from "../en/help";

export const help: typeof en.help = {
  marks: "标出活三和四",
  warnings: "走出必败的棋之前提醒",
  auto: "仅最低两级",
  on: "总是",
  off: "从不",
  key: "在棋盘上按 T 键，可以读出当前的威胁。",
  markLabel: "{side}的{row}可在此延伸",
  rowAt: "{side}的{row}：{stones}，下一步在 {points}。",
  noThreats: "双方目前都没有直接的威胁。",
  loses: "等等：下 {point} 的话，{side} {moves} 步就能获胜。",
  ignoresFour: "等等：{side}只差一子就赢了，下 {point} 挡不住。",
  ignoresThree: "等等：{side}标出的那条线再不挡就来不及了，而 {point} 没有挡住它。",
  goAhead: "如果坚持，就再下一次。",
};
