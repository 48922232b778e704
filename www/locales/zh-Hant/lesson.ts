import type * as en from "../en/lesson";

export const lesson: typeof en.lesson = {
  badRecord: "五子棋無法使用這個棋盤內的棋譜。{reason}",
  "bad-point": "{text} 不是這個棋盤上的點。",
  "point-taken": "{text} 上有兩個棋子。",
  "bad-turn": "只能是 black 或 white。",
  "bad-mark": "{text} 不是有效的標記。請依序寫出座標、冒號和文字或形狀，如 a2:A 或 e2:triangle。",
  "bad-view": "請寫出兩個對角的座標，如 a1:g7。",
  "no-such-move": "必須是 0 到 {text} 之間的手數。",
  "bad-record-mark": "其中的標記 {text} 不在棋盤上。",
  numbersForm: "只能是 on、off，或要標為 1 的那一手的手數。",
  openingForm:
    "只能是以下之一：swap2、swap、swap-first、pro、long-pro、rif、yamaguchi、soosyrv-8、taraguchi-10。",
  gameNeedsRecord: "它用來選擇棋譜中的某一局，請提供 src，或在棋盤內寫入棋譜。",
  noSuchGame: "這份棋譜共有 {count} 局，從 1 數起。",
  recordAndMoves: "這個棋盤已有棋譜，兩者只能用其中一個。",
  "flaw-game-over": "這個局面不能作為習題：對局已經結束。",
  "flaw-no-answer": "這個局面不能作為習題：棋譜從這裡起沒有正確的著法。",
  "flaw-no-win": "這個局面不能作為習題：輪到{side}，但沒有必勝的下法。",
  "flaw-no-threat": "這個局面不能作為習題：輪到{side}，但沒有需要防守的威脅。",
  "flaw-lost": "這個局面不能作為習題：電腦找不到能救{side}的下法。",
  "flaw-any-move": "這個局面不適合作為習題：遠離所有棋子的一手也會算對。",
  "flaw-mistake":
    "答案將是 {move}，但電腦認為這是一步錯著。請在研究中讓正確著法的註解以 RIGHT 開頭，或另選任務。",
  "flaw-unknown": "這個局面不能作為習題：電腦未能證明答案。",
  progress: "第 {number} / {count} 題 · 已完成 {solved} 題",
  allSolved: "第 {number} / {count} 題 · 全部完成",
  nextPuzzle: "下一題",
  earlierPuzzle: "前一題",
  laterPuzzle: "後一題",
  progressNotSaved: "進度未能儲存。",
};
