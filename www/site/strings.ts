import { strings } from "../lib/i18n";

export const t = strings({
  name: ["Wuziqi", "五子棋", "五子棋"],
  menu: ["Menu", "菜单", "選單"],
  back: ["Back", "返回", "返回"],
  close: ["Close", "关闭", "關閉"],
  newGame: ["New game", "新对局", "新對局"],
  quit: ["Quit", "退出", "退出"],
  share: ["Share", "分享", "分享"],
  settings: ["Settings", "设置", "設定"],
  help: ["How to play", "玩法说明", "玩法說明"],
  inProgress: ["Games in progress", "进行中的对局", "進行中的對局"],
  analyse: ["Analyse this game", "分析本局", "分析本局"],
  study: ["Study", "研究", "研究"],
  open: ["Open a record", "打开棋谱", "開啟棋譜"],
  library: ["My games", "我的棋谱", "我的棋譜"],
  review: ["Review", "复盘", "覆盤"],
  puzzles: ["Puzzles", "习题", "習題"],
  loading: ["Loading…", "加载中…", "載入中…"],
  loadFailed: [
    "This part could not be loaded. Check the connection and reload the page; your game is kept. ({reason})",
    "这部分无法加载。请检查网络并刷新页面，棋局已保留。（{reason}）",
    "這部分無法載入。請檢查網路並重新整理頁面，棋局已保留。（{reason}）",
  ],
  newRelease: [
    "A new version is ready. Your game is kept.",
    "新版本已就绪，棋局会保留。",
    "新版本已就緒，棋局會保留。",
  ],
  reload: ["Reload", "刷新", "重新整理"],

  you: ["You", "你", "你"],
  computer: ["Computer", "电脑", "電腦"],
  computerAt: ["Computer · {level}", "电脑 · {level}", "電腦 · {level}"],
  friend: ["Friend", "朋友", "朋友"],
  wins: ["{count} {count|win|wins}", "{count} 胜", "{count} 勝"],
  draws: ["{count} {count|draw|draws}", "{count} 和", "{count} 和"],
  inARow: ["{k} in a row", "连 {k} 子", "連 {k} 子"],

  typeLabel: ["Type a move", "输入着法", "輸入著法"],
  typeHint: [
    "Type a move: {name} or {numbers}",
    "输入着法：{name} 或 {numbers}",
    "輸入著法：{name} 或 {numbers}",
  ],
  unreadable: [
    "Could not read “{text}”. Type a point like {name} or {numbers}, r to take back, or q to quit.",
    "看不懂“{text}”。请输入 {name} 或 {numbers} 这样的坐标，r 悔棋，q 退出。",
    "看不懂「{text}」。請輸入 {name} 或 {numbers} 這樣的座標，r 悔棋，q 退出。",
  ],

  "not-saving": [
    "This game is not being saved: the browser’s storage is blocked or full.",
    "棋局未能保存：浏览器存储被禁用或已满。",
    "棋局未能儲存：瀏覽器儲存空間被停用或已滿。",
  ],
  damaged: [
    "Some saved data was damaged. It has been set aside, not deleted.",
    "部分存档已损坏，已另行保留，没有删除。",
    "部分存檔已損壞，已另行保留，沒有刪除。",
  ],
  newer: [
    "Some saved data comes from a newer Wuziqi. It has been set aside, not deleted.",
    "部分存档来自更新的版本，已另行保留，没有删除。",
    "部分存檔來自更新的版本，已另行保留，沒有刪除。",
  ],

  send: ["Send", "发送", "傳送"],
  sendAgain: ["Send again", "再次发送", "再次傳送"],
  rematch: ["Rematch", "换色再战", "換色再戰"],
  invitation: ["Your move in our game of Wuziqi", "五子棋：轮到你了", "五子棋：輪到你了"],
  linkCopied: [
    "Link copied. Paste it in a message to your friend.",
    "链接已复制，请粘贴发给朋友。",
    "連結已複製，請貼上傳給朋友。",
  ],
  copyYourself: [
    "Copy this link and send it to your friend.",
    "请复制这个链接发给朋友。",
    "請複製這個連結傳給朋友。",
  ],
  trust: [
    "You send each other a link after every move. No server checks the game, so it rests on trust.",
    "每走一步就互发一次链接。没有服务器裁判，全凭互相信任。",
    "每走一步就互傳一次連結。沒有伺服器裁判，全憑互相信任。",
  ],
  linkOpened: [
    "Opened the link. Your own game is kept.",
    "已打开链接，你原来的对局已保留。",
    "已開啟連結，你原來的對局已保留。",
  ],
  backToMine: ["Back to it", "回到原对局", "回到原對局"],
  ownLink: [
    "This is the link that you sent. It is for your friend to open.",
    "这是你发出的链接，要由朋友打开。",
    "這是你傳出的連結，要由朋友開啟。",
  ],
  olderLink: [
    "That link is older than your saved game, so here is the saved one.",
    "这个链接比已保存的对局旧，现在显示的是已保存的对局。",
    "這個連結比已儲存的對局舊，現在顯示的是已儲存的對局。",
  ],
  linkDiffers: ["This link does not match your game", "链接与你的对局不符", "連結與你的對局不符"],
  rewrites: [
    "It changes the past: move {number} is not the one in your saved game.",
    "它改动了之前的棋：第 {number} 手与已保存的对局不同。",
    "它改動了之前的棋：第 {number} 手與已儲存的對局不同。",
  ],
  unrelated: [
    "It changes the board or the rule of your saved game.",
    "它改动了已保存对局的棋盘或规则。",
    "它改動了已儲存對局的棋盤或規則。",
  ],
  playsForYou: [
    "It has a move for your side that was not made on this device.",
    "其中有一手你方的棋，不是在这台设备上下的。",
    "其中有一手你方的棋，不是在這台裝置上下的。",
  ],
  keepMine: ["Keep my game", "保留我的对局", "保留我的對局"],
  useLink: ["Accept the link", "接受链接", "接受連結"],
});
