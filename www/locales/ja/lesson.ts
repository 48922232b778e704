import type * as en from "../en/lesson";

export const lesson: typeof en.lesson = {
  badRecord: "Wuziqiはこの盤の中の棋譜を使えません。{reason}",
  "bad-point": "{text} はこの盤の点ではありません。",
  "point-taken": "{text} に石が2つあります。",
  "bad-turn": "black か white にしてください。",
  "bad-mark":
    "{text} はマークではありません。a2:A や e2:triangle のように、点、コロン、ラベルか図形の順に書いてください。",
  "bad-view": "a1:g7 のように、対角の2点を書いてください。",
  "no-such-move": "0～{text}の手数にしてください。",
  "bad-record-mark": "マーク {text} は盤の外です。",
  numbersForm: "on、off、または1番として表示する手の番号にしてください。",
  openingForm:
    "次のいずれかにしてください：swap2、swap、swap-first、pro、long-pro、rif、yamaguchi、soosyrv-8、taraguchi-10。",
  gameNeedsRecord: "棋譜から対局を選ぶ属性です。src を指定するか、盤の中に棋譜を書いてください。",
  noSuchGame: "この棋譜には{count}局あり、1から数えます。",
  recordAndMoves: "この盤にはすでに棋譜があります。どちらか一方にしてください。",
  "flaw-game-over": "この局面は問題になりません。すでに終局しています。",
  "flaw-no-answer": "この局面は問題になりません。棋譜にここからの正解手がありません。",
  "flaw-no-win": "この局面は問題になりません。手番の{side}に追い勝ちがありません。",
  "flaw-no-threat": "この局面は問題になりません。手番の{side}に受けるべき狙いがありません。",
  "flaw-lost": "この局面は問題になりません。{side}が助かる手をコンピューターは見つけられません。",
  "flaw-any-move": "この局面は問題に向きません。どの石からも遠い手でも正解になってしまいます。",
  "flaw-mistake":
    "正解が {move} になりますが、コンピューターは悪手と見ています。研究画面で正しい手のコメントを RIGHT で始めるか、別の課題を選んでください。",
  "flaw-unknown": "この局面は問題にできません。コンピューターが正解を証明できませんでした。",
  progress: "第{number}問 / 全{count}問 · {solved}問正解",
  allSolved: "第{number}問 / 全{count}問 · 全問正解",
  nextPuzzle: "次の問題",
  earlierPuzzle: "1つ前の問題",
  laterPuzzle: "1つ後の問題",
  progressNotSaved: "進み具合は保存されていません。",
};
