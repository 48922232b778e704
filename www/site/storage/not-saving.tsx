// The bar that says that some work is not being saved, on every screen and while that is true.
import { download } from "../../lib/dom";
import { words } from "../../locales/text";
import { backupName } from "../../store/backup-file";
import { rescue } from "../../store/games/rescue";
import { isNotSaving } from "../../store/outbox";
import { Button } from "../../ui/button";

const t = words("keeping");

export function NotSavingBar() {
  if (!isNotSaving.value) return null;
  const run = async () => download(backupName("unsaved"), await rescue());
  return (
    <div class="not-kept" role="alert">
      <p>{t("notSaving")}</p>
      <Button label={t("download")} run={run} />
    </div>
  );
}
