import type * as en from "../en/embed";

export const embed: typeof en.embed = {
  restart: "重新开始",
  start: "回到开头",
  previous: "上一手",
  next: "下一手",
  end: "跳到结尾",
  backToGame: "返回棋谱",
  position: "第 {step} 手，共 {steps} 手",
  trying: "试下",
  variation: "变化 {name}",
  markLeftOut: "标记 {text} 不在棋盘上。",
  notSaved: "棋局未能保存。",
  attribute: "五子棋无法使用 {attribute}。{reason}",
  oneOf: "只能是以下之一：{values}。",
  sizeForm: "请写成 15 或 7x6 的形式。",
  srcAndMoves: "src 和 moves 只能用其中一个。",
};
