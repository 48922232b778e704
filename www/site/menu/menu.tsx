// The menu, which holds all that has no button on the screen.
import { lang, words } from "../../locales/text";
import { commandAction } from "../../play/actions";
import { companion } from "../../screens/play/companion";
import { openHowToPlay, openNewGame, openSavedGames } from "../../screens/play/dialogs/index";
import { match } from "../../screens/play/keeping";
import { isMoveBoxWanted } from "../../screens/play/move-box";
import { shareMatch } from "../../screens/play/open-dialogs";
import { openWithGame } from "../../screens/play/state";
import { Button, type MaybeAction } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { Dialog } from "../../ui/modal";
import { open, visit } from "../../ui/navigation";
import { openSettings } from "./settings";

const t = words("site");
const dialogWords = words("dialogs");

function aboutThisGame(): MaybeAction[] {
  const { value: shown } = match;
  const isBoxHidden = !isMoveBoxWanted.value && matchMedia("(pointer: coarse)").matches;
  const showBox = () => {
    isMoveBoxWanted.value = true;
  };
  return [
    commandAction(shown, lang.value, "pass"),
    ...(companion.value?.menu() ?? []),
    { label: t("share"), run: shareMatch },
    {
      label: dialogWords("analyse"),
      run: () => openWithGame("study"),
      disabled: !shown.view.aidsAllowed,
    },
    isBoxHidden && { label: t("typeLabel"), run: showBox },
  ];
}

function Group({ items, close }: { items: MaybeAction[]; close(): void }) {
  const choose = (run: () => unknown) => {
    close();
    run();
  };
  return (
    <div class="menu">
      {items.map(
        (item) =>
          item && (
            <Button label={item.label} disabled={item.disabled} run={() => choose(item.run)} />
          ),
      )}
    </div>
  );
}

export function openMenu() {
  showDialog((close) => {
    const elsewhere = [
      { label: t("newGame"), run: openNewGame },
      { label: t("inProgress"), run: openSavedGames },
      { label: t("rooms"), run: () => open("rooms") },
      { label: t("ladder"), run: () => open("ladder") },
      { label: t("open"), run: () => open("open") },
    ];
    const general = [
      { label: t("settings"), run: openSettings },
      { label: t("help"), run: openHowToPlay },
    ];
    return (
      <Dialog title={t("menu")} close={close}>
        {!visit.value.screen && <Group items={aboutThisGame()} close={close} />}
        <Group items={elsewhere} close={close} />
        <Group items={general} close={close} />
      </Dialog>
    );
  });
}
