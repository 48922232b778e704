import { strings } from "../../lib/i18n";

export const t = strings({
  reviewing: ["Reviewing the game", "正在复盘", "正在覆盤"],
  cancel: ["Cancel", "取消", "取消"],
  again: ["Review again", "重新复盘", "重新覆盤"],
  cancelled: ["The review was stopped.", "复盘已停止。", "覆盤已停止。"],
  found: ["{count} key {count|moment|moments}", "{count} 个关键时刻", "{count} 個關鍵時刻"],
  nothing: [
    "No single move stands out as a serious mistake.",
    "没有哪一手是明显的严重失误。",
    "沒有哪一手是明顯的嚴重失誤。",
  ],
  noMoves: [
    "This game has no moves to review.",
    "这局棋还没有着法可以复盘。",
    "這局棋還沒有著法可以覆盤。",
  ],

  graph: ["Winning chances, move by move", "每一手之后的胜率", "每一手之後的勝率"],
  previous: ["Previous move", "上一手", "上一手"],
  next: ["Next move", "下一手", "下一手"],
  start: ["Start", "开局", "開局"],
  place: ["After move {move}", "第 {move} 手之后", "第 {move} 手之後"],
  chance: [
    "{side}’s chance of winning: {percent}%",
    "{side}胜率 {percent}%",
    "{side}勝率 {percent}%",
  ],

  heading: [
    "Move {move}: {side} {point}",
    "第 {move} 手：{side} {point}",
    "第 {move} 手：{side} {point}",
  ],
  proven: ["Proven", "已证明", "已證明"],
  halfProven: [
    "Win proven; the rest is an estimate",
    "必胜已证明，其余是估计",
    "必勝已證明，其餘是估計",
  ],
  estimate: ["Computer’s estimate", "电脑的估计", "電腦的估計"],
  you: ["you", "你", "你"],

  missedNow: [
    "At move {move} {who} could have won at once.",
    "第 {move} 手时，{who}本来可以直接获胜。",
    "第 {move} 手時，{who}本來可以直接獲勝。",
  ],
  missed: [
    "At move {move} {who} had a forced win in {moves} moves.",
    "第 {move} 手时，{who}本来有必胜的下法，{moves} 步就能赢。",
    "第 {move} 手時，{who}本來有必勝的下法，{moves} 步就能贏。",
  ],
  unanswered: [
    "Move {move} left {other}’s {row} unanswered.",
    "第 {move} 手没有挡住{other}的{row}。",
    "第 {move} 手沒有擋住{other}的{row}。",
  ],
  forked: [
    "Move {move} let {other} make two threats with one stone.",
    "第 {move} 手之后，{other}一子就能造出两个威胁。",
    "第 {move} 手之後，{other}一子就能造出兩個威脅。",
  ],
  trapped: [
    "Move {move} let White attack where Black is forbidden to block.",
    "第 {move} 手之后，白方可以利用黑方的禁手取胜。",
    "第 {move} 手之後，白方可以利用黑方的禁手取勝。",
  ],
  fouled: [
    "Move {move} was forbidden for Black, and lost the game.",
    "第 {move} 手是禁手，黑方因此判负。",
    "第 {move} 手是禁手，黑方因此判負。",
  ],
  conceded: [
    "Move {move} let {other} force a win in {moves} moves, with one threat after another.",
    "第 {move} 手之后，{other}可以连续进攻，{moves} 步必胜。",
    "第 {move} 手之後，{other}可以連續進攻，{moves} 步必勝。",
  ],
  probablyLost: [
    "Move {move} probably gave {other} a winning position.",
    "第 {move} 手之后，{other}很可能就要赢了。",
    "第 {move} 手之後，{other}很可能就要贏了。",
  ],
  mistake: [
    "Move {move} gave {other} much better chances.",
    "第 {move} 手让{other}的形势好了很多。",
    "第 {move} 手讓{other}的形勢好了很多。",
  ],
  holds: [
    "Playing {better} would have stopped it.",
    "下在 {better} 就能防住。",
    "下在 {better} 就能防住。",
  ],
  seemsBetter: [
    "Playing {better} looks better.",
    "下在 {better} 看来更好。",
    "下在 {better} 看來更好。",
  ],

  "four-means": [
    "A four is one stone short of five.",
    "冲四：只差一子就连成五个。",
    "衝四：只差一子就連成五個。",
  ],
  "open-three-means": [
    "An open three is a row of three with both ends free.",
    "活三：两头都没被挡住的三个子。",
    "活三：兩頭都沒被擋住的三個子。",
  ],
  four: [
    "A four needs only one more stone to make five, so it must be blocked at once.",
    "“冲四”再下一子就连成五个，所以必须马上挡。",
    "「衝四」再下一子就連成五個，所以必須馬上擋。",
  ],
  "open-four": [
    "An open four makes five at either end.",
    "“活四”的两头都能连成五个。",
    "「活四」的兩頭都能連成五個。",
  ],
  "open-three": [
    "An open three is three stones in a line with room at both ends. One more makes a four with two free ends, and only one end can be blocked.",
    "“活三”是一条线上两头都空着的三个子。再下一子就成了两头都空的四个，挡住一头，还有另一头。",
    "「活三」是一條線上兩頭都空著的三個子。再下一子就成了兩頭都空的四個，擋住一頭，還有另一頭。",
  ],
  "double-three": [
    "Stone 1 makes two rows of three with free ends. Only one can be blocked.",
    "1 号棋子同时造出两个两头都空的三（双活三），只能挡住一个。",
    "1 號棋子同時造出兩個兩頭都空的三（雙活三），只能擋住一個。",
  ],
  "four-three": [
    "Stone 1 makes a row of four and a row of three. The four must be blocked, and then the three wins.",
    "1 号棋子同时造出一个四和一个三（四三）。对方只能先挡四，三就来不及挡了。",
    "1 號棋子同時造出一個四和一個三（四三）。對方只能先擋四，三就來不及擋了。",
  ],
  "double-four": [
    "Stone 1 makes two rows of four. Only one can be blocked.",
    "1 号棋子同时造出两个四（双四），只能挡住一个。",
    "1 號棋子同時造出兩個四（雙四），只能擋住一個。",
  ],
  trap: [
    "White’s last four can be blocked only at {point}, where Black is forbidden to play.",
    "白方最后的冲四只能在 {point} 挡，而那里是黑方的禁手点。",
    "白方最後的衝四只能在 {point} 擋，而那裡是黑方的禁手點。",
  ],
  foul: [
    "In Renju, Black may not make two open threes, two fours, or six in a row.",
    "连珠规则下，黑方不能下出三三、四四或长连。",
    "連珠規則下，黑方不能下出三三、四四或長連。",
  ],
  forcing: [
    "Each of {winner}’s stones makes a threat that must be answered, until one cannot be.",
    "{winner}每一步都在威胁取胜，对方只能跟着挡，直到挡不住为止。",
    "{winner}每一步都在威脅取勝，對方只能跟著擋，直到擋不住為止。",
  ],
  follow: [
    "The numbers show how {winner} wins.",
    "按数字顺序看，就是{winner}获胜的过程。",
    "按數字順序看，就是{winner}獲勝的過程。",
  ],
  expected: [
    "The numbers show how the computer expects the game to go on.",
    "数字是电脑预计的后续下法。",
    "數字是電腦預計的後續下法。",
  ],
  rings: [
    "A green ring marks where to play instead.",
    "绿圈是应该下的位置。",
    "綠圈是應該下的位置。",
  ],
  better: ["a better move", "更好的下法", "更好的下法"],

  showWhy: ["Show why", "看原因", "看原因"],
  save: ["Save", "存为习题", "存為習題"],
  saved: ["Saved with your puzzles.", "已存入你的习题。", "已存入你的習題。"],
  notSaved: [
    "It could not be saved: the browser’s storage is blocked or full.",
    "未能保存：浏览器存储被禁用或已满。",
    "未能儲存：瀏覽器儲存空間被停用或已滿。",
  ],
  backToReview: ["Back to review", "回到复盘", "回到覆盤"],
});
