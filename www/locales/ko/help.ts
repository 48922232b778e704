import type * as en from "../en/help";

export const help: typeof en.help = {
  marks: "열린 3과 4 표시",
  warnings: "지는 수를 두기 전에 경고",
  auto: "가장 낮은 두 레벨에서",
  on: "항상",
  off: "안 함",
  key: "판에서 T 키를 누르면 위협을 읽어 줘요.",
  markLabel: "{side}의 {row}, 여기서 이어짐",
  rowAt: "{side}의 {row}: {stones}, 다음 자리 {points}.",
  noThreats: "판에 어느 쪽의 위협도 없어요.",
  loses: "잠깐만요. {point}에 두면 {moves}수 만에 {side}의 승리예요.",
  ignoresFour: "잠깐만요. {side}의 승리까지 한 수 남았는데, {point} 자리로는 못 막아요.",
  ignoresThree:
    "잠깐만요. 표시된 {side}의 줄을 곧 막을 수 없게 되는데, {point} 자리로는 못 막아요.",
  goAhead: "그래도 두려면 한 번 더 누르세요.",
};
