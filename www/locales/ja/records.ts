import type * as en from "../en/records";

export const records: typeof en.records = {
  "empty-record": "この棋譜は空です。",
  "too-large": "上限の{limit} MBを超えています。",
  "too-many-nodes": "この棋譜は上限の{limit}手を超えています。",
  "too-many-values": "この棋譜のコメント・マーク・置き石が上限の{limit}個を超えています。",
  "too-many-games": "このファイルは上限の{limit}局を超えています。",
  "out-of-memory": "メモリが足りず、開けません。ほかのタブを閉じて、もう一度お試しください。",
  "unknown-format":
    "棋譜が見つかりません。「{value}」で始まるこの内容は、手順、図、対応形式の棋譜のどれでもありません。",
  binary: "このファイルに棋譜は見つかりません。画像や文書かもしれません。",
  archive: "これは圧縮ファイルです。展開して、中のファイルを開いてください。",
  "empty-link":
    "リンク「{value}」に手順は含まれていません。そのサイトから棋譜をダウンロードしてください。",
  "bad-diagram": "図のこの行を読み取れません：「{value}」。",
  "bad-board": "棋譜の盤「{value}」は使えません。一辺は3～26にしてください。",
  "bad-ruleset":
    "棋譜の盤・ルール・並べる数が合っていません。連珠・オモク・カロは5つ並べるルールです。",
  "unreadable-file": "ファイルを読み込めませんでした。（{message}）",
  setup: "この形式では置き石を保存できません。SGFか図を選んでください。",
  size: "RenLibは15×15の盤専用です。SGFを選んでください。",
  pass: "この形式ではパスや手番違いの手を保存できません。別の形式を選んでください。",
  "damaged-save": "保存された棋譜が壊れていて開けません。データはそのまま残しています。",
  "newer-save":
    "新しい版のWuziqiで保存された棋譜です。開くにはオンラインで再読み込みしてください。",
  "no-storage":
    "マイ棋譜を開けません。ブラウザーの保存領域が使えないか、いっぱいです。（{message}）",
  gone: "この棋譜はもう開かれていません。マイ棋譜から探してください。",
  "worker-failed": "研究ツールを実行できませんでした。棋譜は残っています。（{message}）",
  "bad-src": "ファイルを取得できませんでした。アドレスを確認してください。（{message}）",
  "row-length": "この形式は五目並べしか保存できません。SGF か図を選んでください。",
  leftOut: "この形式では省かれるもの：{list}。SGF ならすべて残ります。",
  "lost-size": "盤の大きさ",
  "lost-k": "勝ちに必要な石の数",
  "lost-rule": "ルール",
  "lost-opening": "開局規定とその選択",
  "lost-moves": "手順",
  "lost-variations": "この手順以外の手",
  "lost-comments": "コメント",
  "lost-marks": "一部の印",
  "lost-details": "対局者名などの情報",
  "lost-times": "各手の消費時間",
  "lost-characters": "RenLib で表示できない文字",
};
