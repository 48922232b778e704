// The words of the Open and My games screens.
import { strings } from "../lib/i18n";

export const t = strings({
  chooseFile: ["Choose a file", "选择文件", "選擇檔案"],
  dropHere: [
    "or drop one anywhere on this page",
    "或把文件拖到页面任意位置",
    "或把檔案拖到頁面任意位置",
  ],
  pasteLabel: ["Or paste a record or a link", "或粘贴棋谱、链接", "或貼上棋譜、連結"],
  open: ["Open", "打开", "開啟"],
  opening: ["Opening…", "正在打开…", "正在開啟…"],
  formats: [
    "Opens SGF, PSQ, REC, PlayOK text, RenLib libraries, move lists, and Wuziqi’s links and diagrams. Nothing leaves your device.",
    "支持 SGF、PSQ、REC、PlayOK 文本、RenLib 棋库、着法列表，以及本站的链接和棋图。文件不会离开你的设备。",
    "支援 SGF、PSQ、REC、PlayOK 文字、RenLib 棋庫、著法列表，以及本站的連結和棋圖。檔案不會離開你的裝置。",
  ],
  found: ["{count} games. Pick one.", "共 {count} 局，请选择。", "共 {count} 局，請選擇。"],
  openAnother: ["Open another", "打开其他棋谱", "開啟其他棋譜"],
  hasWarning: ["opens in part", "只能部分打开", "只能部分開啟"],

  "assumed-size": ["No size is stated. Read as:", "未注明大小，现按：", "未註明大小，現按："],
  "assumed-rule": ["No rule is stated. Read as:", "未注明规则，现按：", "未註明規則，現按："],
  "assumed-both": [
    "No size or rule is stated. Read as:",
    "未注明大小和规则，现按：",
    "未註明大小和規則，現按：",
  ],
  size: ["Board", "棋盘", "棋盤"],
  rule: ["Rule", "规则", "規則"],

  versus: ["{black} – {white}", "{black} – {white}", "{black} – {white}"],
  untitled: ["Unnamed game", "未命名对局", "未命名對局"],
  black: ["Black won", "黑胜", "黑勝"],
  white: ["White won", "白胜", "白勝"],
  draw: ["Draw", "和棋", "和棋"],
  noResult: ["No result", "未分胜负", "未分勝負"],
  moves: ["{count} {count|move|moves}", "{count} 手", "{count} 手"],
  inARow: ["{k} in a row", "连 {k} 子", "連 {k} 子"],

  search: ["Search by player, rule or date", "按棋手、规则或日期搜索", "按棋手、規則或日期搜尋"],
  games: ["{count} {count|game|games}", "{count} 局", "{count} 局"],
  matching: ["{count} of {total} games", "{total} 局中的 {count} 局", "{total} 局中的 {count} 局"],
  showMore: ["Show more", "显示更多", "顯示更多"],
  noGames: [
    "No games yet. The games that you finish or open are kept here, in this browser.",
    "还没有棋谱。下完或打开的对局会保存在这里，只存于本浏览器。",
    "還沒有棋譜。下完或開啟的對局會儲存在這裡，只存於本瀏覽器。",
  ],
  exportAll: ["Export all", "全部导出", "全部匯出"],
  import: ["Import", "导入", "匯入"],
  deleteGame: ["Delete {name}", "删除 {name}", "刪除 {name}"],
  deleted: ["Deleted {name}.", "已删除 {name}。", "已刪除 {name}。"],
  undo: ["Undo", "撤销", "復原"],
  skipped: [
    "{count} {count|game is|games are} damaged or from a newer Wuziqi, and could not be exported.",
    "有 {count} 局已损坏或来自更新的版本，未能导出。",
    "有 {count} 局已損壞或來自更新的版本，未能匯出。",
  ],
  notKept: [
    "This game could not be kept in My games: the browser’s storage is blocked or full.",
    "这局棋未能存入“我的棋谱”：浏览器存储被禁用或已满。",
    "這局棋未能存入「我的棋譜」：瀏覽器儲存空間被停用或已滿。",
  ],
});
