import type * as en from "../en/warnings";

export const warnings: typeof en.warnings = {
  stops: "{problem}這一路變化到此為止。",
  outOfOrder: "第 {number} 手 {move} 不符合開局規則。",
  "bad-stone": "擺放的棋子「{text}」不在棋盤上，已略去。",
  title: "「{text}」這一行被當作標題，沒有當作著法。",
  unused: "「{text}」看起來像著法，但沒有計入對局。",
  numbering: "手數「{text}」順序不對，可能漏了一手。",
  ambiguous: "這份棋譜有兩種讀法，現在顯示的是較可能的一種。",
  "skipped-game": "檔案中的第 {number} 局無法開啟，已略去。",
  "cut-off": "檔案在對局中途結束，已開啟現有的部分。",
  "moves-differ": "所列著法與棋圖不符，因此只開啟了棋圖。",
  "encoding-guessed": "檔案未註明文字編碼，已按 {text} 讀取。",
};
