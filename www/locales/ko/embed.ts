import type * as en from "../en/embed";

export const embed: typeof en.embed = {
  restart: "처음부터",
  start: "첫 수",
  previous: "이전 수",
  next: "다음 수",
  end: "마지막 수",
  backToGame: "기보로 돌아가기",
  position: "{step} / {steps}수",
  trying: "놓아 보는 중",
  variation: "변화 {name}",
  markLeftOut: "{text} 표시는 판 밖에 있어요.",
  notSaved: "이 대국은 저장되지 않고 있어요.",
  attribute: "Wuziqi에서 {attribute} 속성을 쓸 수 없어요. {reason}",
  oneOf: "다음 중 하나여야 해요: {values}.",
  sizeForm: "15 또는 7x6처럼 쓰세요.",
  srcAndMoves: "src와 moves 중 하나만 지정하세요.",
};
