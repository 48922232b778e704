import { strings } from "../lib/i18n";

export const t = strings({
  restart: ["Restart", "重新开始", "重新開始"],
  start: ["First move", "回到开头", "回到開頭"],
  previous: ["Previous move", "上一手", "上一手"],
  next: ["Next move", "下一手", "下一手"],
  end: ["Last move", "跳到结尾", "跳到結尾"],
  backToGame: ["Back to the game", "返回棋谱", "返回棋譜"],
  position: [
    "Move {step} of {steps}",
    "第 {step} 手，共 {steps} 手",
    "第 {step} 手，共 {steps} 手",
  ],
  trying: ["Your own line", "试下", "試下"],
  notSaved: ["This game is not being saved.", "棋局未能保存。", "棋局未能儲存。"],

  attribute: [
    "Wuziqi cannot use {attribute}. {reason}",
    "五子棋无法使用 {attribute}。{reason}",
    "五子棋無法使用 {attribute}。{reason}",
  ],
  oneOf: [
    "It must be one of: {values}.",
    "只能是以下之一：{values}。",
    "只能是以下之一：{values}。",
  ],
  sizeForm: ["Write it like 15 or 7x6.", "请写成 15 或 7x6 的形式。", "請寫成 15 或 7x6 的形式。"],
  srcAndMoves: [
    "Give either src or moves, not both.",
    "src 和 moves 只能用其中一个。",
    "src 和 moves 只能用其中一個。",
  ],
});
