import type * as en from "../en/ladder";

export const ladder: typeof en.ladder = {
  beat: "{level} 상대로 {count}수 만에 이겼어요.",
  beatHelped: "{level} 상대로 도움을 받아 {count}수 만에 이겼어요.",
  keepsWinning: "{level} 레벨이 연승 중이에요.",
  tryLevel: "{level} 도전",
  seeLadder: "도전 단계 보기",
  play: "대국",
  playLevel: "{level} 상대로 대국",
  next: "다음 상대",
  beaten: "✓ {count}수 만에 승리",
  beatenHelped: "도움받아 {count}수 만에 승리",
  rating: "내 레이팅",
  noRating: "도움 없이 컴퓨터와 한 판을 마치면 여기에 레이팅이 나와요.",
  provisional: "도움 없이 둔 {count}판으로 낸 임시 값이에요.",
  settled: "도움 없이 둔 {count}판으로 추정했어요.",
  ownScale: "레벨 간 차이를 300으로 잡은 Wuziqi만의 척도예요. 다른 레이팅과는 비교할 수 없어요.",
  record: "내 전적",
  noGames: "아직 컴퓨터와 끝까지 둔 대국이 없어요.",
  level: "레벨",
  won: "승",
  helped: "도움",
  lost: "패",
  drawn: "무",
  otherBoards: "다른 판",
  whatCounts:
    "힌트나 무르기를 쓰거나 돌이 놓인 채 시작하면 도움받은 승리가 돼요. 도전과 레이팅에는 13×13 이상의 판에서 5개를 잇는 대국만 반영돼요. 모든 기록은 이 기기에만 남아요.",
};
