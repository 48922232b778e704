import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  gameNotKept: "이 대국은 저장되지 않고 있어요. 브라우저 저장소가 차단됐거나 가득 찼어요.",
  workNotKept:
    "최근 작업이 아직 내 기보에 없어요. 브라우저 저장소가 차단됐거나, 가득 찼거나, 느려요.",
  series: "전적 {first}–{second}",
  download: "다운로드",
  bothKept: "이 기보는 다른 탭에서도 바뀌었어요. 두 버전 모두 내 기보에 보관했어요.",
};
