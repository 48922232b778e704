import type * as en from "../en/warnings";

export const warnings: typeof en.warnings = {
  stops: "{problem}この手順はそこで終わります。",
  outOfOrder: "{number}手目の{move}は開局規定に合いません。",
  "bad-stone": "置き石「{text}」は盤の外なので省きました。",
  title: "「{text}」の行は、手順ではなくタイトルとして扱いました。",
  unused: "「{text}」は手順のようですが、棋譜には含めていません。",
  numbering: "手順番号「{text}」の順序が合いません。手が抜けているかもしれません。",
  ambiguous: "この棋譜は2通りに読めます。可能性の高いほうを表示しています。",
  "skipped-game": "ファイルの{number}局目は開けなかったため省きました。",
  "cut-off": "ファイルが対局の途中で切れています。読めた部分を開きました。",
  "moves-differ": "手順が図と一致しないため、図だけを開きました。",
  "encoding-guessed": "ファイルに文字コードの指定がないため、{text} として読みました。",
};
