import type * as en from "../en/home-screen";

export const homeScreen: typeof en.homeScreen = {
  title: "기보를 안전하게 지키기",
  why: "Safari는 7일 동안 방문하지 않은 사이트의 데이터를 지워요. 추가한 앱의 데이터는 지우지 않아요.",
  backUp: "앱은 빈 상태로 시작하니 여기서 먼저 백업을 만드세요.",
  downloadBackup: "백업 만들기",
  addToHomeScreen: "Safari에서 공유를 누르고 홈 화면에 추가를 고르세요.",
  addToDock: "Safari의 파일 메뉴에서 Dock에 추가를 고르세요.",
  restore: "앱을 열고 내 기보에서 백업, 백업 복원을 차례로 고르세요.",
};
