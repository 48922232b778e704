import type * as en from "../en/errors";

export const errors: typeof en.errors = {
  freestyle: "フリースタイル",
  standard: "スタンダード",
  renju: "連珠",
  caro: "カロ",
  "caro-overline": "カロ（長連あり）",
  "bad-size": "盤の一辺は3～26の整数にしてください。",
  "bad-k": "この盤では、並べる数を3～{longest}にしてください。",
  "needs-five": "{rule}は5つ並べるルールです。",
  "bad-rule": "ルールは freestyle、standard、renju、omok、caro、caro-overline のいずれかです。",
  "bad-move": "{number}手目の{move}は{reason}。",
  unreadable: "座標として読めません",
  "off-board": "盤の外です",
  occupied: "すでに石のある点です",
  forbidden: "禁手です",
  "game-over": "終局後の手です",
  "not-allowed": "連珠でのみ使えます",
  breaksOpening: "開局規定に合いません",
  "damaged-link":
    "リンクが途中で切れているか書き換えられているため、開けませんでした。送り直してもらってください。",
  "newer-link":
    "新しい版のWuziqiのリンクか、書き換えられたリンクです。オンラインで再読み込みしてから、開き直してください。",
  noWasm:
    "WebAssemblyモジュールを読み込めず、開始できませんでした。接続を確認して再読み込みしてください。",
  "not-loaded":
    "この部分を読み込めませんでした。接続を確認して再読み込みしてください。対局は残っています。",
  unexpected: "問題が発生しました。棋譜は残っています。繰り返す場合は再読み込みしてください。",
  "damaged-save": "保存された対局が壊れているため、開けませんでした。",
  "newer-save":
    "新しい版のWuziqiで保存された対局です。オンラインで再読み込みしてから、開き直してください。",
  "needs-room": "{opening}には{least}×{least}以上の盤が必要です。",
  swap2: "Swap2",
  swap: "スワップ",
  "swap-first": "一手交替",
  pro: "プロ",
  "long-pro": "ロングプロ",
  rif: "RIF",
  yamaguchi: "山口ルール",
  "soosyrv-8": "ソーソロフ8",
  "taraguchi-10": "タラグチ10",
  omok: "オモク（韓国ルール）",
};
