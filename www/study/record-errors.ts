// Puts what went wrong with a record into the user's language.
import { type CodedError, messageOf } from "../lib/errors";
import { type Lang, strings } from "../lib/i18n";
import { explain } from "../play/errors";
import type { Warning } from "./worker/types";

const errors = {
  "empty-record": ["There is nothing in this record.", "这份棋谱是空的。", "這份棋譜是空的。"],
  "too-large": [
    "This file is larger than 32 MB, which is the limit.",
    "文件超过了 32 MB 的上限。",
    "檔案超過了 32 MB 的上限。",
  ],
  "too-many-nodes": [
    "This record has more than 2,000,000 moves, which is the limit.",
    "棋谱超过了 200 万手的上限。",
    "棋譜超過了 200 萬手的上限。",
  ],
  "too-many-games": [
    "This file has more than 200,000 games, which is the limit.",
    "文件超过了 20 万局的上限。",
    "檔案超過了 20 萬局的上限。",
  ],
  "unknown-format": [
    "No game was found in this. It starts “{value}”, and is not a move list, SGF, PSQ, PlayOK text, RenLib library, link or diagram.",
    "没有找到对局。内容以“{value}”开头，不是着法列表、SGF、PSQ、PlayOK 文本、RenLib 棋库、链接或棋图。",
    "沒有找到對局。內容以「{value}」開頭，不是著法列表、SGF、PSQ、PlayOK 文字、RenLib 棋庫、連結或棋圖。",
  ],
  "bad-board": [
    "The record’s board cannot be played: “{value}”. Each side must be from 3 to 26.",
    "棋谱的棋盘无法使用：“{value}”。每边必须是 3 到 26 路。",
    "棋譜的棋盤無法使用：「{value}」。每邊必須是 3 到 26 路。",
  ],
  "bad-ruleset": [
    "The record’s board, rule and winning length do not go together. Renju and Caro need five in a row.",
    "棋谱的棋盘、规则和获胜连子数互不相符。连珠和越南规则只能下五子连线。",
    "棋譜的棋盤、規則和獲勝連子數互不相符。連珠和越南規則只能下五子連線。",
  ],
  "unreadable-file": [
    "The file could not be read. ({message})",
    "无法读取文件。（{message}）",
    "無法讀取檔案。（{message}）",
  ],
  "cannot-write-setup": [
    "This format cannot hold set-up stones. Choose SGF or a diagram.",
    "这种格式无法保存预先摆放的棋子，请选择 SGF 或棋图。",
    "這種格式無法儲存預先擺放的棋子，請選擇 SGF 或棋圖。",
  ],
  "cannot-write-pass": [
    "This format cannot hold a pass or a move out of turn. Choose another.",
    "这种格式无法保存“停一手”或不按顺序的落子，请选择其他格式。",
    "這種格式無法儲存「停一手」或不按順序的落子，請選擇其他格式。",
  ],
  "damaged-save": [
    "This saved game is damaged and cannot be opened. It has been left as it is.",
    "这份存档已损坏，无法打开，已原样保留。",
    "這份存檔已損壞，無法開啟，已原樣保留。",
  ],
  "newer-save": [
    "This game was saved by a newer Wuziqi. Reload while online to open it.",
    "这份存档来自更新的版本，请联网刷新后再打开。",
    "這份存檔來自更新的版本，請連線重新整理後再開啟。",
  ],
  "no-storage": [
    "My games cannot be reached: the browser’s storage is blocked or full. ({message})",
    "无法使用“我的棋谱”：浏览器存储被禁用或已满。（{message}）",
    "無法使用「我的棋譜」：瀏覽器儲存空間被停用或已滿。（{message}）",
  ],
  gone: [
    "This game is no longer open. Look for it in My games.",
    "这局棋已经关闭，请到“我的棋谱”中查找。",
    "這局棋已經關閉，請到「我的棋譜」中尋找。",
  ],
  "worker-failed": [
    "The study tools could not run. Your games are kept. ({message})",
    "研究工具无法运行，棋谱已保留。（{message}）",
    "研究工具無法執行，棋譜已保留。（{message}）",
  ],
} as const;
const errorText = strings<keyof typeof errors>(errors);

const t = strings({
  stops: [
    "{problem} Its line stops there.",
    "{problem}这一路变化到此为止。",
    "{problem}這一路變化到此為止。",
  ],
  outOfOrder: [
    "Move {number}, {move}, does not fit the order of Swap2.",
    "第 {number} 手 {move} 不符合 Swap2 的步骤。",
    "第 {number} 手 {move} 不符合 Swap2 的步驟。",
  ],
  "bad-stone": [
    "The set-up stone “{text}” is not on the board, and was left out.",
    "摆放的棋子“{text}”不在棋盘上，已略去。",
    "擺放的棋子「{text}」不在棋盤上，已略去。",
  ],
  title: [
    "The line “{text}” was taken for a title, not for moves.",
    "“{text}”这一行被当作标题，没有当作着法。",
    "「{text}」這一行被當作標題，沒有當作著法。",
  ],
  "cut-off": [
    "The file stops in the middle of a game. What it holds was opened.",
    "文件在对局中途结束，已打开现有的部分。",
    "檔案在對局中途結束，已開啟現有的部分。",
  ],
  "moves-differ": [
    "The listed moves do not lead to the diagram, so only the diagram was opened.",
    "所列着法与棋图不符，因此只打开了棋图。",
    "所列著法與棋圖不符，因此只開啟了棋圖。",
  ],
});

export function explainWarning(lang: Lang, warning: Warning): string {
  if (warning.code === "bad-move") {
    const { number, move, reason } = warning;
    const inSwap2 = reason === "must-choose" || reason === "not-allowed";
    const problem = inSwap2 ? t(lang, "outOfOrder", { number, move }) : explain(lang, warning);
    return t(lang, "stops", { problem });
  }
  return t(lang, warning.code, { text: "text" in warning ? warning.text : "" });
}

export function explainRecord(lang: Lang, thrown: unknown): string {
  const { code, value, reason } = thrown as CodedError & { value?: string; reason?: string };
  let key = code === "cannot-write" ? `${code}-${reason}` : code;
  if (code === "bad-board" && !value) key = "bad-ruleset";
  if (!Object.hasOwn(errors, key)) return explain(lang, thrown);
  return errorText(lang, key as keyof typeof errors, {
    value: value ?? "",
    message: messageOf(thrown),
  });
}
