import type * as en from "../en/help";

export const help: typeof en.help = {
  marks: "標出活三和四",
  warnings: "走出必敗的棋之前提醒",
  auto: "僅最低兩級",
  on: "總是",
  off: "從不",
  key: "在棋盤上按 T 鍵，可以讀出目前的威脅。",
  markLabel: "{side}的{row}可在此延伸",
  rowAt: "{side}的{row}：{stones}，下一步在 {points}。",
  noThreats: "雙方目前都沒有直接的威脅。",
  loses: "等等：下 {point} 的話，{side} {moves} 步就能獲勝。",
  ignoresFour: "等等：{side}只差一子就贏了，下 {point} 擋不住。",
  ignoresThree: "等等：{side}標出的那條線再不擋就來不及了，而 {point} 沒有擋住它。",
  goAhead: "如果堅持，就再下一次。",
};
