import type * as en from "../en/embed";

export const embed: typeof en.embed = {
  restart: "重新開始",
  start: "回到開頭",
  previous: "上一手",
  next: "下一手",
  end: "跳到結尾",
  backToGame: "返回棋譜",
  position: "第 {step} 手，共 {steps} 手",
  trying: "試下",
  variation: "變化 {name}",
  markLeftOut: "標記 {text} 不在棋盤上。",
  notSaved: "棋局未能儲存。",
  attribute: "五子棋無法使用 {attribute}。{reason}",
  oneOf: "只能是以下之一：{values}。",
  sizeForm: "請寫成 15 或 7x6 的形式。",
  srcAndMoves: "src 和 moves 只能用其中一個。",
};
