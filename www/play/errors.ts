// Puts the errors of `Game` into the user's language.
import { messageOf } from "../lib/errors";
import { type Lang, strings } from "../lib/i18n";
import type { GameError, Rule } from "../wasm/slim";

const t = strings({
  freestyle: ["Freestyle", "无禁手", "無禁手"],
  standard: ["Standard", "标准规则", "標準規則"],
  renju: ["Renju", "连珠", "連珠"],
  caro: ["Caro", "越南规则", "越南規則"],

  "bad-size": [
    "A side of the board must be a whole number from 3 to 26.",
    "棋盘的边长必须是 3 到 26 的整数。",
    "棋盤的邊長必須是 3 到 26 的整數。",
  ],
  "bad-k": [
    "On this board, the row to win must be from 3 to {longest} long.",
    "在这个棋盘上，获胜连子数必须在 3 到 {longest} 之间。",
    "在這個棋盤上，獲勝連子數必須在 3 到 {longest} 之間。",
  ],
  "needs-five": [
    "{rule} is played with five in a row.",
    "{rule}只能下五子连线。",
    "{rule}只能下五子連線。",
  ],
  "bad-rule": [
    "The rule must be freestyle, standard, renju or caro.",
    "规则必须是 freestyle、standard、renju 或 caro。",
    "規則必須是 freestyle、standard、renju 或 caro。",
  ],
  "bad-move": [
    "Move {number}, {move}, {reason}.",
    "第 {number} 手 {move} {reason}。",
    "第 {number} 手 {move} {reason}。",
  ],
  unreadable: ["is not a point", "不是有效的坐标", "不是有效的座標"],
  "off-board": ["is off the board", "在棋盘之外", "在棋盤之外"],
  occupied: ["is on a point that is taken", "的位置已有棋子", "的位置已有棋子"],
  forbidden: ["is forbidden for Black", "是黑方禁手", "是黑方禁手"],
  "game-over": ["comes after the end of the game", "在对局结束之后", "在對局結束之後"],
  "not-allowed": ["is allowed only in Renju", "只在连珠规则下允许", "只在連珠規則下允許"],
  "damaged-link": [
    "This link is cut off or has been altered, so it was not opened. Ask for it to be sent again.",
    "链接不完整或被改动过，因此没有打开。请对方重新发送。",
    "連結不完整或被改動過，因此沒有開啟。請對方重新傳送。",
  ],
  "newer-link": [
    "This link comes from a newer Wuziqi, or has been altered. Reload while online, then open it again.",
    "链接来自更新的版本，或被改动过。请联网刷新后再打开。",
    "連結來自更新的版本，或被改動過。請連線重新整理後再開啟。",
  ],
  noWasm: [
    "The game could not start, because its WebAssembly module did not load: {reason}",
    "游戏无法启动，WebAssembly 模块加载失败：{reason}",
    "遊戲無法啟動，WebAssembly 模組載入失敗：{reason}",
  ],
});

export function ruleName(lang: Lang, rule: Rule): string {
  return t(lang, rule);
}

export function explainNoWasm(lang: Lang, error: unknown): string {
  return t(lang, "noWasm", { reason: messageOf(error) });
}

export function explain(lang: Lang, thrown: unknown): string {
  const error = thrown as GameError;
  switch (error.code) {
    case "bad-size":
    case "bad-rule":
    case "damaged-link":
    case "newer-link":
      return t(lang, error.code);
    case "bad-k":
      return t(lang, error.code, { longest: error.longest });
    case "needs-five":
      return t(lang, error.code, { rule: ruleName(lang, error.rule) });
    case "bad-move": {
      const { number, move, reason } = error;
      return t(lang, error.code, { number, move, reason: t(lang, reason) });
    }
    default:
      return messageOf(error);
  }
}
