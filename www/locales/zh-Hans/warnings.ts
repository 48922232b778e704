import type * as en from "../en/warnings";

export const warnings: typeof en.warnings = {
  stops: "{problem}这一路变化到此为止。",
  outOfOrder: "第 {number} 手 {move} 不符合开局规则。",
  "bad-stone": "摆放的棋子“{text}”不在棋盘上，已略去。",
  title: "“{text}”这一行被当作标题，没有当作着法。",
  unused: "“{text}”看起来像着法，但没有计入对局。",
  numbering: "手数“{text}”顺序不对，可能漏了一手。",
  ambiguous: "这份棋谱有两种读法，现在显示的是较可能的一种。",
  "skipped-game": "文件中的第 {number} 局无法打开，已略去。",
  "cut-off": "文件在对局中途结束，已打开现有的部分。",
  "moves-differ": "所列着法与棋图不符，因此只打开了棋图。",
  "encoding-guessed": "文件未注明文字编码，已按 {text} 读取。",
};
