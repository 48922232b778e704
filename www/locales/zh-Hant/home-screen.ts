import type * as en from "../en/home-screen";

export const homeScreen: typeof en.homeScreen = {
  title: "保住你的棋譜",
  why: "網站七天沒有被造訪，Safari 就會清除它儲存的資料；已加入的 App 不受影響。",
  backUp: "App 起初是空的，請先在這裡備份。",
  downloadBackup: "立即備份",
  addToHomeScreen: "在 Safari 中點一下「分享」，再選「加入主畫面」。",
  addToDock: "在 Safari 的「檔案」選單中選擇「加入 Dock」。",
  restore: "開啟 App，在「我的棋譜」中選擇「備份」，再選「還原備份」。",
};
