import type * as en from "../en/lesson";

export const lesson: typeof en.lesson = {
  badRecord: "Wuziqi에서 이 판 안의 기보를 쓸 수 없어요. {reason}",
  "bad-point": "{text} 자리는 이 판에 없어요.",
  "point-taken": "{text}에 돌이 두 개 있어요.",
  "bad-turn": "black 또는 white여야 해요.",
  "bad-mark":
    "{text} 값은 표시가 아니에요. a2:A 또는 e2:triangle처럼 좌표, 콜론, 라벨이나 도형 순으로 쓰세요.",
  "bad-view": "a1:g7처럼 마주 보는 두 모서리를 쓰세요.",
  "no-such-move": "0부터 {text}까지의 수 번호여야 해요.",
  "bad-record-mark": "{text} 표시는 판 밖에 있어요.",
  numbersForm: "on, off 또는 1번으로 표시할 수의 번호여야 해요.",
  openingForm:
    "다음 중 하나여야 해요: swap2, swap, swap-first, pro, long-pro, rif, yamaguchi, soosyrv-8, taraguchi-10.",
  gameNeedsRecord: "기보에서 대국을 고르는 속성이에요. src를 지정하거나 판 안에 기보를 쓰세요.",
  noSuchGame: "이 기보에는 대국이 {count}개 있고, 번호는 1부터 시작해요.",
  recordAndMoves: "이 판에는 이미 기보가 있어요. 둘 중 하나만 지정하세요.",
  "flaw-game-over": "이 국면은 문제가 될 수 없어요. 이미 대국이 끝났어요.",
  "flaw-no-answer": "이 국면은 문제가 될 수 없어요. 기보에 여기서 이어지는 정답이 없어요.",
  "flaw-no-win": "이 국면은 문제가 될 수 없어요. 둘 차례인 {side}에게 필승 수순이 없어요.",
  "flaw-no-threat": "이 국면은 문제가 될 수 없어요. 둘 차례인 {side}에게 막아야 할 위협이 없어요.",
  "flaw-lost": "이 국면은 문제가 될 수 없어요. 컴퓨터가 {side}의 살길을 찾지 못했어요.",
  "flaw-any-move": "이 국면은 문제로 알맞지 않아요. 모든 돌에서 멀리 떨어진 수도 정답이 돼요.",
  "flaw-mistake":
    "정답이 {move}인데, 컴퓨터는 이 수를 실수로 봐요. 연구에서 옳은 수의 해설을 RIGHT로 시작하거나 다른 과제를 고르세요.",
  "flaw-unknown": "이 국면은 문제로 낼 수 없어요. 컴퓨터가 정답을 증명하지 못했어요.",
  progress: "문제 {number} / {count} · {solved}개 해결",
  allSolved: "문제 {number} / {count} · 모두 해결",
  nextPuzzle: "다음 문제",
  earlierPuzzle: "앞 문제",
  laterPuzzle: "뒤 문제",
  progressNotSaved: "진도가 저장되지 않고 있어요.",
};
