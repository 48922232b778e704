import { strings } from "../../lib/i18n";

export const t = strings({
  marks: ["Mark open threes and fours", "标出活三和四", "標出活三和四"],
  warnings: ["Warn before a losing move", "走出必败的棋之前提醒", "走出必敗的棋之前提醒"],
  auto: ["At the two lowest levels", "仅最低两级", "僅最低兩級"],
  on: ["Always", "总是", "總是"],
  off: ["Never", "从不", "從不"],
  key: [
    "On the board, the T key reads out the threats.",
    "在棋盘上按 T 键，可以读出当前的威胁。",
    "在棋盤上按 T 鍵，可以讀出目前的威脅。",
  ],

  markLabel: ["{side}’s {row} grows here", "{side}的{row}可在此延伸", "{side}的{row}可在此延伸"],
  rowAt: [
    "{side}’s {row}: {stones}, next at {points}.",
    "{side}的{row}：{stones}，下一步在 {points}。",
    "{side}的{row}：{stones}，下一步在 {points}。",
  ],
  noThreats: [
    "Neither side has a threat on the board.",
    "双方目前都没有直接的威胁。",
    "雙方目前都沒有直接的威脅。",
  ],
  warning: [
    "Wait: after {point}, {side} wins in {moves} {moves|move|moves}. Choose another point, or play it again to go ahead.",
    "等等：下 {point} 的话，{side} {moves} 步就能获胜。请换一个点；如果坚持，就再下一次。",
    "等等：下 {point} 的話，{side} {moves} 步就能獲勝。請換一個點；如果堅持，就再下一次。",
  ],

  won: [
    "{count} wins in a row! Ready for a stronger opponent?",
    "连胜 {count} 局！要试试更强的对手吗？",
    "連勝 {count} 局！要試試更強的對手嗎？",
  ],
  lost: [
    "That level is a tough one. Try an easier opponent?",
    "这一级不好对付。要换个容易些的对手吗？",
    "這一級不好對付。要換個容易些的對手嗎？",
  ],
  playLevel: ["Play {level}", "换成“{level}”", "換成「{level}」"],
});
