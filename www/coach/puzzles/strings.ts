import { strings } from "../../lib/i18n";

export const t = strings({
  lesson: ["First steps", "入门十题", "入門十題"],
  lessonAbout: [
    "Never played? Ten short puzzles take you from five in a row to your first double threat.",
    "从没下过？十道小题，带你从连成五子学到一子双杀。",
    "從沒下過？十道小題，帶你從連成五子學到一子雙殺。",
  ],
  lessonDone: [
    "That is the lesson done: you can now make a double threat. Try it in a game!",
    "入门十题完成，你已经会一子造出两个威胁了。到对局里试试吧！",
    "入門十題完成，你已經會一子造出兩個威脅了。到對局裡試試吧！",
  ],
  step: [
    "First steps: {number} of {count}",
    "入门十题：第 {number} 题",
    "入門十題：第 {number} 題",
  ],
  daily: ["Puzzle of the day", "每日一题", "每日一題"],
  dailyDone: ["Solved. A new one comes tomorrow.", "已完成，明天有新题。", "已完成，明天有新題。"],
  onwards: ["Next puzzle", "下一题", "下一題"],
  due: ["Second chances", "错题重做", "錯題重做"],
  dueAbout: [
    "{count} {count|puzzle|puzzles} that you missed before",
    "{count} 道以前做错的题",
    "{count} 道以前做錯的題",
  ],
  own: ["From your games", "来自你的对局", "來自你的對局"],
  fromGame: ["From a game", "实战局面", "實戰局面"],
  puzzle: ["Puzzle {number}", "第 {number} 题", "第 {number} 題"],
  tally: ["{solved} of {count} solved", "已完成 {solved} / {count}", "已完成 {solved} / {count}"],
  isSolved: ["solved", "已完成", "已完成"],
  isMissed: ["to try again", "待重做", "待重做"],
  comesBack: ["This one will come back tomorrow.", "这道题明天会再出现。", "這道題明天會再出現。"],
  notSaved: [
    "Your progress is not being saved: the browser’s storage is blocked or full.",
    "进度未能保存：浏览器存储被禁用或已满。",
    "進度未能儲存：瀏覽器儲存空間被停用或已滿。",
  ],

  start: ["Start", "开始", "開始"],
  resume: ["Continue", "继续", "繼續"],
  solve: ["Solve", "去做题", "去做題"],
  next: ["Next", "下一题", "下一題"],
  skip: ["Skip", "跳过", "跳過"],
  all: ["All puzzles", "全部习题", "全部習題"],
  play: ["Play a game", "去下一局", "去下一局"],
  keep: ["Save", "存为习题", "存為習題"],
  remove: ["Remove", "删除", "刪除"],
  removed: ["The puzzle was removed.", "已删除这道题。", "已刪除這道題。"],
  restore: ["Undo", "撤销", "復原"],

  grade1: ["Very easy", "很简单", "很簡單"],
  grade2: ["Easy", "简单", "簡單"],
  grade3: ["Medium", "中等", "中等"],
  grade4: ["Hard", "困难", "困難"],
  grade5: ["Very hard", "很难", "很難"],
  renju: [
    "Renju: Black may not make two open threes, two fours, or six in a row.",
    "连珠规则：黑方不能下三三、四四或长连。",
    "連珠規則：黑方不能下三三、四四或長連。",
  ],

  five: ["Make five", "连成五子", "連成五子"],
  "block-four": ["Block the four", "挡住冲四", "擋住衝四"],
  "open-four": ["Make an open four", "做成活四", "做成活四"],
  "stop-three": ["Stop the three", "挡住活三", "擋住活三"],
  "double-three": ["Two threes at once", "双活三", "雙活三"],
  "four-three": ["A four and a three at once", "四三", "四三"],
  "double-four": ["Two fours at once", "双四", "雙四"],
  "stop-attack": ["See the attack coming", "提前防守", "提前防守"],
  vcf: ["Four after four (VCF)", "连续冲四（VCF）", "連續衝四（VCF）"],
  vct: ["Threat after threat (VCT)", "连续进攻（VCT）", "連續進攻（VCT）"],
  trap: ["Use a forbidden point", "抓禁手", "抓禁手"],

  // The steps of the lesson, as tools/puzzles/mine.rs chooses them.
  lesson1: [
    "You play the black stones. Five in a row wins, and you already have four. Put a stone where the lines cross to make it five.",
    "你执黑棋。五个子连成一线就赢，你已经有四个了。在交叉点上再放一子，连成五个。",
    "你執黑棋。五個子連成一線就贏，你已經有四個了。在交叉點上再放一子，連成五個。",
  ],
  lesson2: [
    "A row may slant, and its last stone may go in the middle. Find the gap.",
    "斜着连也算，最后一子也可以补在中间。找找那个空位。",
    "斜著連也算，最後一子也可以補在中間。找找那個空位。",
  ],
  lesson3: [
    "Now White is one stone from five. That is called a four. Block it.",
    "现在白棋只差一子就连成五个，这叫“冲四”。快挡住它。",
    "現在白棋只差一子就連成五個，這叫「衝四」。快擋住它。",
  ],
  lesson4: [
    "Both sides have a four, but it is your move. There is no need to block if you can win first.",
    "双方都只差一子，但现在轮到你。能先赢，就不用挡。",
    "雙方都只差一子，但現在輪到你。能先贏，就不用擋。",
  ],
  lesson5: [
    "Make four in a row with both ends free: an open four. White can block one end, and you win at the other.",
    "连成两头都空的四个，这叫“活四”。白棋挡一头，你就下另一头。",
    "連成兩頭都空的四個，這叫「活四」。白棋擋一頭，你就下另一頭。",
  ],
  lesson6: [
    "White has three in a row with both ends free: an open three. Block it now, before it becomes an open four.",
    "白棋有两头都空的三个子，这叫“活三”。趁它还没变成活四，赶快挡住。",
    "白棋有兩頭都空的三個子，這叫「活三」。趁它還沒變成活四，趕快擋住。",
  ],
  lesson7: [
    "An open three may have a gap in it. Find yours, and turn it into an open four.",
    "活三中间也可以隔一个空位。找到你的活三，把它变成活四。",
    "活三中間也可以隔一個空位。找到你的活三，把它變成活四。",
  ],
  lesson8: [
    "A three with a gap is easy to overlook. Find White’s, and stop it.",
    "隔着空位的活三很容易看漏。找到白棋的活三，挡住它。",
    "隔著空位的活三很容易看漏。找到白棋的活三，擋住它。",
  ],
  lesson9: [
    "One threat can be blocked, but two cannot. Find the point that gives you two open threes at once.",
    "一个威胁挡得住，两个就挡不住了。找一个点，同时做出两个活三。",
    "一個威脅擋得住，兩個就擋不住了。找一個點，同時做出兩個活三。",
  ],
  lesson10: [
    "Make a four and an open three with one stone. White must block the four, and then your three wins.",
    "用一子同时做出冲四和活三。白棋只能先挡四，你再用活三取胜。",
    "用一子同時做出衝四和活三。白棋只能先擋四，你再用活三取勝。",
  ],
});
