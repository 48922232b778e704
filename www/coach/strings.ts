// The words of hints and of attempts at a puzzle, for the site and for embeds.
import { strings } from "../lib/i18n";

export const t = strings({
  "open-four": ["open four", "活四", "活四"],
  four: ["four", "冲四", "衝四"],
  "open-three": ["open three", "活三", "活三"],
  threat: ["threat", "威胁", "威脅"],
  or: [" or ", " 或 ", " 或 "],
  comma: [", ", "、", "、"],
  space: [" ", "", ""],

  hintNow: ["You can win with this move.", "你这一步就能获胜。", "你這一步就能獲勝。"],
  hintWin: [
    "You can force a win in {moves} moves.",
    "你有必胜的下法，{moves} 步可胜。",
    "你有必勝的下法，{moves} 步可勝。",
  ],
  hintFour: [
    "Careful: {side} is one move from winning.",
    "小心：{side}再下一步就赢了。",
    "小心：{side}再下一步就贏了。",
  ],
  hintThree: [
    "Careful: {side} has a row that will soon be unstoppable.",
    "小心：{side}有一条线再不挡就挡不住了。",
    "小心：{side}有一條線再不擋就擋不住了。",
  ],
  hintDanger: [
    "Careful: {side} is ready to start a winning attack.",
    "小心：{side}马上就能连续进攻取胜。",
    "小心：{side}馬上就能連續進攻取勝。",
  ],
  hintBuild: [
    "Nothing is urgent, so build up your own rows.",
    "眼下没有危险，可以发展自己的棋。",
    "眼下沒有危險，可以發展自己的棋。",
  ],
  hintMore: ["Press Hint again for more.", "再按“提示”可以看更多。", "再按「提示」可以看更多。"],
  hintAlong: [
    "Look along the marked line, from {from} to {to}.",
    "看看标出的这条线：从 {from} 到 {to}。",
    "看看標出的這條線：從 {from} 到 {to}。",
  ],
  hintResist: [
    "It may be too late, but {point} holds out longest.",
    "可能来不及了，不过 {point} 能撑得最久。",
    "可能來不及了，不過 {point} 能撐得最久。",
  ],

  win: ["{side} to play and win.", "{side}先走，请取胜。", "{side}先走，請取勝。"],
  winIn: [
    "{side} to play and win in {moves} {moves|move|moves}.",
    "{side}先走，{moves} 步取胜。",
    "{side}先走，{moves} 步取勝。",
  ],
  defend: [
    "{side} to play. Stop {other} from winning.",
    "{side}先走，别让{other}获胜。",
    "{side}先走，別讓{other}獲勝。",
  ],
  improve: [
    "{side} to play. Find a strong move.",
    "{side}先走，请找一步好棋。",
    "{side}先走，請找一步好棋。",
  ],
  judging: ["Checking your move…", "正在检验这步棋…", "正在檢驗這步棋…"],
  answered: ["{other} answers at {point}.", "{other}应在 {point}。", "{other}應在 {point}。"],
  right: ["Good.", "好棋。", "好棋。"],
  toGo: [
    "Win in {moves} more {moves|move|moves}.",
    "再走 {moves} 步就能赢。",
    "再走 {moves} 步就能贏。",
  ],
  cannotBlock: [
    "Black may not block at {point}: it is a forbidden point.",
    "{point} 是禁手点，黑方不能挡。",
    "{point} 是禁手點，黑方不能擋。",
  ],
  unproven: [
    "That may win too, though it is not proven. Play on.",
    "这样也许也能赢，但未能证明，请继续。",
    "這樣也許也能贏，但未能證明，請繼續。",
  ],
  delayed: [
    "That only gained time: the danger is still there.",
    "这只是拖延了一步，危险还在。",
    "這只是拖延了一步，危險還在。",
  ],
  solved: ["Solved!", "答对了！", "答對了！"],
  held: ["Solved! That stops the attack.", "答对了！这样就防住了。", "答對了！這樣就防住了。"],
  seemsToHold: [
    "That seems to hold. The computer ran out of time, but found nothing against it.",
    "看来防住了。计算时间已到，没有发现这步棋的问题。",
    "看來防住了。計算時間已到，沒有發現這步棋的問題。",
  ],
  asGood: [
    "Well done: by the computer’s estimate, that is as good as any move.",
    "很好：据电脑估计，这步棋不比别的差。",
    "很好：據電腦估計，這步棋不比別的差。",
  ],
  losesNow: [
    "Not that one: {other} now wins at once, at {point}.",
    "这步不行：{other}下在 {point} 就赢了。",
    "這步不行：{other}下在 {point} 就贏了。",
  ],
  loses: [
    "Not that one: {other} now wins in {moves} moves. Follow the numbers.",
    "这步不行：{other} {moves} 步就能获胜，请按数字顺序看。",
    "這步不行：{other} {moves} 步就能獲勝，請按數字順序看。",
  ],
  escapes: [
    "Not that one: {other} answers at {point}, and the forced win is gone.",
    "这步不行：{other}应在 {point}，你就没有必胜的下法了。",
    "這步不行：{other}應在 {point}，你就沒有必勝的下法了。",
  ],
  drawn: ["Not that one: it ends in a draw.", "这步不行：成了和棋。", "這步不行：成了和棋。"],
  inferior: [
    "By the computer’s estimate there is better: {other} would answer at {point}.",
    "据电脑估计还有更好的下法：{other}会应在 {point}。",
    "據電腦估計還有更好的下法：{other}會應在 {point}。",
  ],
  unknown: [
    "The computer ran out of time, so it cannot say whether this move works.",
    "计算时间已到，还不能判断这步棋是否可行。",
    "計算時間已到，還不能判斷這步棋是否可行。",
  ],
  answerLine: [
    "The answer starts at {point}. Follow the numbers.",
    "答案从 {point} 开始，请按数字顺序看。",
    "答案從 {point} 開始，請按數字順序看。",
  ],
  answerPoint: ["The answer is {point}.", "答案是 {point}。", "答案是 {point}。"],

  tryAgain: ["Try again", "再试一次", "再試一次"],
  takeBack: ["Take back", "退回一步", "退回一步"],
  thinkLonger: ["Think longer", "多算一会儿", "多算一會兒"],
  answer: ["Answer", "看答案", "看答案"],
  restart: ["Start over", "从头再来", "從頭再來"],

  noWin: [
    "This position is not a puzzle: {side}, to move, has no forced win. Check the moves attribute.",
    "这个局面不能作为习题：轮到{side}，但没有必胜的下法。请检查 moves 属性。",
    "這個局面不能作為習題：輪到{side}，但沒有必勝的下法。請檢查 moves 屬性。",
  ],
  noWinFound: [
    "This position cannot be a puzzle: the solver ran out of time before it found a forced win for {side}.",
    "这个局面不能作为习题：计算时间已到，没有找到{side}必胜的下法。",
    "這個局面不能作為習題：計算時間已到，沒有找到{side}必勝的下法。",
  ],
  alreadyOver: [
    "This position is not a puzzle: the game is already over.",
    "这个局面不能作为习题：对局已经结束。",
    "這個局面不能作為習題：對局已經結束。",
  ],
});
