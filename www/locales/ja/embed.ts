import type * as en from "../en/embed";

export const embed: typeof en.embed = {
  restart: "最初から",
  start: "最初の手",
  previous: "前の手",
  next: "次の手",
  end: "最後の手",
  backToGame: "本譜に戻る",
  position: "{step} / {steps}手",
  trying: "検討中の手順",
  variation: "変化{name}",
  markLeftOut: "マーク {text} は盤の外です。",
  notSaved: "この対局は保存されていません。",
  attribute: "Wuziqiは {attribute} を使えません。{reason}",
  oneOf: "次のいずれかにしてください：{values}。",
  sizeForm: "15 や 7x6 のように書いてください。",
  srcAndMoves: "src と moves はどちらか一方だけ指定してください。",
};
