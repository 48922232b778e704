import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  series: "対戦成績 {first}–{second}",
  download: "ダウンロード",
  bothKept: "この棋譜は別のタブでも変更されました。両方をマイ棋譜に残しています。",
  notSaving:
    "最新の変更は保存されていません。ブラウザーの保存領域が使えないか、いっぱいか、処理が遅れています。",
  importFinished:
    "{names}の棋譜をすべて保存する前にタブが閉じられました。残りをマイ棋譜に追加しました。",
  importCut: "{names}の棋譜は一部しか保存されていません。もう一度開くと残りが追加されます。",
  pastedText: "貼り付けたテキスト",
  safariClears:
    "Wuziqi をアプリとして追加しないと、7日間開かなかった時点で Safari が棋譜を消去します。",
  showHow: "方法を見る",
};
