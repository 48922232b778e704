import type * as en from "../en/ladder";

export const ladder: typeof en.ladder = {
  beat: "用 {count} 步战胜了“{level}”。",
  beatHelped: "在辅助下，用 {count} 步战胜了“{level}”。",
  keepsWinning: "“{level}”正在连胜。",
  tryLevel: "试试“{level}”",
  seeLadder: "查看天梯",
  play: "挑战",
  playLevel: "挑战“{level}”",
  next: "下一关",
  beaten: "✓ {count} 步获胜",
  beatenHelped: "{count} 步获胜（有辅助）",
  rating: "你的等级分",
  noRating: "不用辅助和电脑下完一局，这里就会显示你的等级分。",
  provisional: "根据 {count} 局无辅助对局初步估算。",
  settled: "根据 {count} 局无辅助对局估算。",
  ownScale: "这是本站自己的计分标准，每级相差 300 分，不能与其他等级分比较。",
  record: "你的战绩",
  noGames: "你还没有和电脑下完过一局。",
  level: "难度",
  won: "胜",
  helped: "有辅助",
  lost: "负",
  drawn: "和",
  otherBoards: "其他棋盘",
  whatCounts:
    "用过提示、悔棋，或从已有棋子的局面开始，获胜都记为有辅助。天梯和等级分只统计 13×13 及以上棋盘的五子连线对局。所有记录只存于这台设备。",
};
