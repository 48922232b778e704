import type * as en from "../en/home-screen";

export const homeScreen: typeof en.homeScreen = {
  title: "棋譜を消さないために",
  why: "Safari は、7日間開かれなかったサイトの保存データを消去します。追加したアプリのデータは消去しません。",
  backUp: "アプリは空の状態で始まるので、まずここでバックアップを作成します。",
  downloadBackup: "バックアップを作成",
  addToHomeScreen: "Safari で「共有」をタップし、「ホーム画面に追加」を選びます。",
  addToDock: "Safari の「ファイル」メニューで「Dockに追加」を選びます。",
  restore: "アプリを開き、マイ棋譜で「バックアップ」、「バックアップから復元」の順に選びます。",
};
