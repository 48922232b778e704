// How to keep the site where Safari does not clear it. The installed app starts with empty storage.
import { words } from "../../locales/text";
import { backUp, saveBackup } from "../../store/games/backup";
import { Button } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { Dialog } from "../../ui/modal";
import { complain } from "../../ui/notice";

const t = words("homeScreen");

async function downloadBackup() {
  const file = await backUp().result.catch(complain);
  if (file) saveBackup(file);
}

export function showHomeScreenSteps() {
  // An iPad's Safari calls itself a Mac's.
  const isMac = navigator.maxTouchPoints === 0;
  showDialog((close) => (
    <Dialog title={t("title")} close={close}>
      <p>{t("why")}</p>
      <ol class="home-screen-steps">
        <li>
          <p>{t("backUp")}</p>
          <Button label={t("downloadBackup")} run={downloadBackup} primary />
        </li>
        <li>{t(isMac ? "addToDock" : "addToHomeScreen")}</li>
        <li>{t("restore")}</li>
      </ol>
    </Dialog>
  ));
}
