import type * as en from "../en/warnings";

export const warnings: typeof en.warnings = {
  stops: "{problem} 이 수순은 거기서 끝나요.",
  outOfOrder: "{number}수째 {move}: 오프닝 규칙에 맞지 않아요.",
  "bad-stone": "“{text}” 배치 돌은 판 밖이라 뺐어요.",
  title: "“{text}” 줄은 수순이 아닌 제목으로 읽었어요.",
  unused: "“{text}” 부분은 수순처럼 보이지만 기보에 넣지 않았어요.",
  numbering: "“{text}” 번호의 순서가 맞지 않아요. 빠진 수가 있을지도 몰라요.",
  ambiguous: "이 기보는 두 가지로 읽혀요. 더 그럴듯한 쪽을 표시했어요.",
  "skipped-game": "파일의 {number}번째 기보는 열 수 없어 뺐어요.",
  "cut-off": "파일이 대국 도중에 끊겼어요. 있는 부분만 열었어요.",
  "moves-differ": "수순이 그림과 맞지 않아 그림만 열었어요.",
  "encoding-guessed": "파일에 인코딩 정보가 없어 {text}(으)로 읽었어요.",
};
