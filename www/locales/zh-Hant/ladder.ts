import type * as en from "../en/ladder";

export const ladder: typeof en.ladder = {
  beat: "用 {count} 步戰勝了「{level}」。",
  beatHelped: "在輔助下，用 {count} 步戰勝了「{level}」。",
  keepsWinning: "「{level}」正在連勝。",
  tryLevel: "試試「{level}」",
  seeLadder: "查看天梯",
  play: "挑戰",
  playLevel: "挑戰「{level}」",
  next: "下一關",
  beaten: "✓ {count} 步獲勝",
  beatenHelped: "{count} 步獲勝（有輔助）",
  rating: "你的等級分",
  noRating: "不用輔助和電腦下完一局，這裡就會顯示你的等級分。",
  provisional: "根據 {count} 局無輔助對局初步估算。",
  settled: "根據 {count} 局無輔助對局估算。",
  ownScale: "這是本站自己的計分標準，每級相差 300 分，不能與其他等級分比較。",
  record: "你的戰績",
  noGames: "你還沒有和電腦下完過一局。",
  level: "難度",
  won: "勝",
  helped: "有輔助",
  lost: "負",
  drawn: "和",
  otherBoards: "其他棋盤",
  whatCounts:
    "用過提示、悔棋，或從已有棋子的局面開始，獲勝都記為有輔助。天梯和等級分只統計 13×13 及以上棋盤的五子連線對局。所有紀錄只存於這台裝置。",
};
