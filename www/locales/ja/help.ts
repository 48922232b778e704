import type * as en from "../en/help";

export const help: typeof en.help = {
  marks: "活三と四に印を付ける",
  warnings: "負けになる手の前に警告",
  auto: "下位2レベルのみ",
  on: "常に",
  off: "しない",
  key: "盤上でTキーを押すと、狙いを読み上げます。",
  markLabel: "{side}の{row}が伸びる点",
  rowAt: "{side}の{row}：{stones}、次は{points}。",
  noThreats: "盤上にはどちらの狙いもありません。",
  loses: "注意：{point}に打つと、{side}が{moves}手で勝ちます。",
  ignoresFour: "注意：{side}はあと一手で勝ちです。{point}では止まりません。",
  ignoresThree:
    "注意：印の付いた{side}の列がもうすぐ止められなくなります。{point}では止まりません。",
  goAhead: "それでも打つなら、もう一度選んでください。",
};
