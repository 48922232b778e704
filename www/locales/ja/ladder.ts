import type * as en from "../en/ladder";

export const ladder: typeof en.ladder = {
  beat: "{level}に{count}手で勝ちました。",
  beatHelped: "{level}に{count}手で勝ちました（補助あり）。",
  keepsWinning: "{level}が連勝中です。",
  tryLevel: "{level}に挑戦",
  seeLadder: "挑戦の一覧へ",
  play: "対局",
  playLevel: "{level}と対局",
  next: "次の相手",
  beaten: "✓ {count}手で勝利",
  beatenHelped: "{count}手で勝利（補助あり）",
  rating: "あなたのレーティング",
  noRating: "補助なしでコンピューターと一局打ち終えると、ここにレーティングが出ます。",
  provisional: "補助なしの{count}局による暫定値です。",
  settled: "補助なしの{count}局から推定しています。",
  ownScale: "レベル間の差を300とするWuziqi独自の尺度です。ほかのレーティングとは比較できません。",
  record: "あなたの戦績",
  noGames: "コンピューターと打ち終えた対局はまだありません。",
  level: "レベル",
  won: "勝ち",
  helped: "補助あり",
  lost: "負け",
  drawn: "引分",
  otherBoards: "その他の盤",
  whatCounts:
    "ヒントや待ったを使うか、石のある局面から始めると、補助ありの勝ちになります。挑戦とレーティングの対象は、13×13以上の盤で5つ並べる対局です。記録はすべてこの端末だけに残ります。",
};
