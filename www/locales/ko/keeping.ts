import type * as en from "../en/keeping";

export const keeping: typeof en.keeping = {
  series: "전적 {first}–{second}",
  download: "다운로드",
  bothKept: "이 기보는 다른 탭에서도 바뀌었어요. 두 버전 모두 내 기보에 보관했어요.",
  notSaving: "최근 작업이 저장되지 않고 있어요. 브라우저 저장소가 차단됐거나, 가득 찼거나, 느려요.",
  importFinished: "{names}의 기보를 다 저장하기 전에 탭이 닫혔어요. 나머지를 내 기보에 넣었어요.",
  importCut: "{names}의 기보가 일부만 저장됐어요. 다시 열면 나머지가 들어와요.",
  pastedText: "붙여 넣은 텍스트",
  safariClears:
    "Wuziqi를 앱으로 추가하지 않으면, 7일 동안 방문하지 않을 때 Safari가 기보를 지워요.",
  showHow: "방법 보기",
};
