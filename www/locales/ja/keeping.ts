import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  gameNotKept: "この対局は保存されていません。ブラウザーの保存領域が使えないか、いっぱいです。",
  workNotKept:
    "最新の変更はまだマイ棋譜にありません。ブラウザーの保存領域が使えないか、いっぱいか、処理が遅れています。",
  series: "対戦成績 {first}–{second}",
  download: "ダウンロード",
  bothKept: "この棋譜は別のタブでも変更されました。両方をマイ棋譜に残しています。",
};
