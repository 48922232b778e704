import type * as en from "../en/lesson";

export const lesson: typeof en.lesson = {
  badRecord: "五子棋无法使用这个棋盘内的棋谱。{reason}",
  "bad-point": "{text} 不是这个棋盘上的点。",
  "point-taken": "{text} 上有两个棋子。",
  "bad-turn": "只能是 black 或 white。",
  "bad-mark": "{text} 不是有效的标记。请依次写出坐标、冒号和文字或形状，如 a2:A 或 e2:triangle。",
  "bad-view": "请写出两个对角的坐标，如 a1:g7。",
  "no-such-move": "必须是 0 到 {text} 之间的手数。",
  "bad-record-mark": "其中的标记 {text} 不在棋盘上。",
  numbersForm: "只能是 on、off，或要标为 1 的那一手的手数。",
  openingForm:
    "只能是以下之一：swap2、swap、swap-first、pro、long-pro、rif、yamaguchi、soosyrv-8、taraguchi-10。",
  gameNeedsRecord: "它用来选择棋谱中的某一局，请提供 src，或在棋盘内写入棋谱。",
  noSuchGame: "这份棋谱共有 {count} 局，从 1 数起。",
  recordAndMoves: "这个棋盘已有棋谱，两者只能用其中一个。",
  "flaw-game-over": "这个局面不能作为习题：对局已经结束。",
  "flaw-no-answer": "这个局面不能作为习题：棋谱从这里起没有正确的着法。",
  "flaw-no-win": "这个局面不能作为习题：轮到{side}，但没有必胜的下法。",
  "flaw-no-threat": "这个局面不能作为习题：轮到{side}，但没有需要防守的威胁。",
  "flaw-lost": "这个局面不能作为习题：电脑找不到能救{side}的下法。",
  "flaw-any-move": "这个局面不适合作为习题：远离所有棋子的一手也会算对。",
  "flaw-mistake":
    "答案将是 {move}，但电脑认为这是一步错着。请在研究中让正确着法的注释以 RIGHT 开头，或另选任务。",
  "flaw-unknown": "这个局面不能作为习题：电脑未能证明答案。",
  progress: "第 {number} / {count} 题 · 已完成 {solved} 题",
  allSolved: "第 {number} / {count} 题 · 全部完成",
  nextPuzzle: "下一题",
  earlierPuzzle: "前一题",
  laterPuzzle: "后一题",
  progressNotSaved: "进度未能保存。",
};
