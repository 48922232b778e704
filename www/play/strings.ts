// The words of a game in progress, for the site and for embeds.
import { type Lang, strings } from "../lib/i18n";

export const t = strings({
  yourMove: ["Your move", "轮到你了", "輪到你了"],
  yourMoveAs: ["Your move, {side}", "轮到你了，你是{side}", "輪到你了，你是{side}"],
  toMove: ["{side} to move", "轮到{side}", "輪到{side}"],
  thinking: ["The computer is thinking…", "电脑思考中…", "電腦思考中…"],
  paused: ["Paused", "已暂停", "已暫停"],
  sendNow: ["Now send the link to your friend", "请把链接发给朋友", "請把連結傳給朋友"],
  awaitFriend: ["Waiting for your friend’s link", "等待朋友发回链接", "等待朋友傳回連結"],
  youWin: ["You win!", "你赢了！", "你贏了！"],
  computerWins: ["The computer wins", "电脑赢了", "電腦贏了"],
  friendWins: ["Your friend wins", "朋友赢了", "朋友贏了"],
  sideWins: ["{side} wins", "{side}获胜", "{side}獲勝"],
  byFoul: [
    "{result}: Black made a foul ({foul})",
    "{result}：黑方{foul}禁手",
    "{result}：黑方{foul}禁手",
  ],
  drawFull: ["Draw: the board is full", "和棋：棋盘已满", "和棋：棋盤已滿"],
  drawPasses: ["Draw: both sides passed", "和棋：双方都停了一手", "和棋：雙方都停了一手"],
  played: ["{side} played {point}.", "{side}落子 {point}。", "{side}落子 {point}。"],
  passed: ["{side} passed.", "{side}停一手。", "{side}停一手。"],
  rewound: ["Now at move {moves}.", "现在是第 {moves} 手。", "現在是第 {moves} 手。"],
  tapAgain: ["Tap again to play {point}", "再点一次，落子 {point}", "再點一次，落子 {point}"],

  occupied: [
    "{point} is taken. Choose an empty point.",
    "{point} 已有棋子，请选空位。",
    "{point} 已有棋子，請選空位。",
  ],
  "off-board": ["That point is off the board.", "这个点在棋盘之外。", "這個點在棋盤之外。"],
  forbidden: [
    "{point} is forbidden for Black: {foul}.",
    "{point} 是黑方禁手：{foul}。",
    "{point} 是黑方禁手：{foul}。",
  ],
  "game-over": ["{result} — the game is over.", "{result}——本局已结束。", "{result}——本局已結束。"],
  "must-choose": [
    "First make your choice with the buttons.",
    "请先用按钮做出选择。",
    "請先用按鈕做出選擇。",
  ],
  "not-allowed": [
    "Passing is allowed only in Renju.",
    "只有连珠规则可以停一手。",
    "只有連珠規則可以停一手。",
  ],
  "not-your-turn": ["It is not your turn yet.", "还没轮到你。", "還沒輪到你。"],
  nothingToUndo: ["There is no move to take back.", "没有可以悔的棋。", "沒有可以悔的棋。"],
  engineFailed: [
    "The computer player could not run. Your game is kept. ({reason})",
    "电脑棋手无法运行，棋局已保留。（{reason}）",
    "電腦棋手無法執行，棋局已保留。（{reason}）",
  ],
  noWeights: [
    "The computer’s strongest evaluation could not be loaded, so it is using a simpler one.",
    "无法加载电脑最强的评估模型，现改用较简单的评估。",
    "無法載入電腦最強的評估模型，現改用較簡單的評估。",
  ],
  hintWait: ["Looking for a good move…", "正在寻找好棋…", "正在尋找好棋…"],
  hintAt: ["Hint: try {point}", "提示：试试 {point}", "提示：試試 {point}"],
  hintPass: ["Hint: pass", "提示：停一手", "提示：停一手"],

  first: ["Player 1", "玩家一", "玩家一"],
  second: ["Player 2", "玩家二", "玩家二"],
  named: ["{player}: {task}", "{player}：{task}", "{player}：{task}"],
  "place-three": [
    "Place the opening, two black stones and a white ({count} to go). Keep it even: the other player picks a colour.",
    "摆开局：两黑一白（还差 {count} 子）。对方随后选色，请尽量均衡。",
    "擺開局：兩黑一白（還差 {count} 子）。對方隨後選色，請盡量均衡。",
  ],
  "second-chooses": [
    "Take a colour, or add two stones and let the other player pick. White moves next.",
    "请选择执黑或执白，或再摆两子让对方选。接下来白方走。",
    "請選擇執黑或執白，或再擺兩子讓對方選。接下來白方走。",
  ],
  "place-two": [
    "Add a white stone and a black one ({count} to go).",
    "再摆一白一黑（还差 {count} 子）。",
    "再擺一白一黑（還差 {count} 子）。",
  ],
  "first-chooses": [
    "Take a colour. White moves next.",
    "请选择执黑或执白。接下来白方走。",
    "請選擇執黑或執白。接下來白方走。",
  ],
  take: ["Take {side}", "选{side}", "選{side}"],
  addTwo: ["Add two", "再摆两子", "再擺兩子"],

  undo: ["Undo", "悔棋", "悔棋"],
  redo: ["Redo", "重做", "重做"],
  pass: ["Pass", "停一手", "停一手"],
  hint: ["Hint", "提示", "提示"],
  moveNow: ["Move now", "立即落子", "立即落子"],
  retry: ["Try again", "重试", "重試"],
  playAgain: ["Play again", "再来一局", "再來一局"],

  level0: ["Random", "随机", "隨機"],
  level1: ["Beginner", "入门", "入門"],
  level2: ["Easy", "简单", "簡單"],
  level3: ["Medium", "中等", "中等"],
  level4: ["Hard", "困难", "困難"],
  level5: ["Expert", "高手", "高手"],
  level6: ["Master", "大师", "大師"],
  level7: ["Champion", "冠军", "冠軍"],
});

export function levelName(lang: Lang, level: number): string {
  return t(lang, `level${level}` as "level0");
}
