export const homeScreen = {
  title: "Keep your games safe",
  why: "Safari erases what a website has stored after seven days without a visit. It leaves the data of an added app alone.",
  backUp: "Make a backup here, since the app starts empty.",
  downloadBackup: "Make a backup",
  addToHomeScreen: "In Safari, tap Share, then Add to Home Screen.",
  addToDock: "In Safari’s File menu, choose Add to Dock.",
  restore: "Open the app. In My games, choose Backup, then Restore a backup.",
};
