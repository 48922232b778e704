import type * as en from "../en/home-screen";

export const homeScreen: typeof en.homeScreen = {
  title: "保住你的棋谱",
  why: "网站七天没有被访问，Safari 就会清除它存储的数据；已添加的应用不受影响。",
  backUp: "应用起初是空的，请先在这里备份。",
  downloadBackup: "立即备份",
  addToHomeScreen: "在 Safari 中轻点“共享”，再选“添加到主屏幕”。",
  addToDock: "在 Safari 的“文件”菜单中选择“添加到程序坞”。",
  restore: "打开应用，在“我的棋谱”中选择“备份”，再选“还原备份”。",
};
