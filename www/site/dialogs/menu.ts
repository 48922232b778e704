// The menu, which holds all that has no button on the screen.
import { h } from "../../lib/dom";
import { dialogsText, playText, siteText as t } from "../../locales/text";
import { commandAction } from "../../play/actions";
import type { MaybeAction } from "../../ui/buttons";
import { confirmAction, openDialog } from "../../ui/dialog";
import type { Shell } from "../shell";
import { openHelp } from "./help";
import { openSavedGames } from "./saved-games";
import { openSettings } from "./settings";

export function askToResign({ match, lang }: Shell) {
  const { revision } = match;
  const { you } = match.view;
  // Between two players at one device, it is whoever was to move when asked.
  const resign = () => (you || match.revision === revision) && match.act("resign");
  confirmAction(lang, dialogsText(lang, "resignQuestion"), playText(lang, "resign"), resign);
}

function aboutThisGame(site: Shell): MaybeAction[] {
  const { lang, match } = site;
  const typed = document.getElementById("typed");
  const unfold = () => {
    typed?.parentElement?.classList.remove("folded");
    typed?.focus();
  };
  return [
    commandAction(match, lang, "pass"),
    ...site.features.flatMap((feature) => feature.menu?.(site) ?? []),
    { label: t(lang, "share"), run: () => site.shareMatch() },
    {
      label: dialogsText(lang, "analyse"),
      run: () => site.openWithGame("study"),
      disabled: !match.view.aidsAllowed,
    },
    typed?.offsetHeight === 0 && { label: t(lang, "typeLabel"), run: unfold },
  ];
}

export function openMenu(site: Shell) {
  const { lang, screen } = site;
  const elsewhere = [
    { label: t(lang, "newGame"), run: () => site.newGame() },
    { label: t(lang, "inProgress"), run: () => openSavedGames(site) },
    { label: t(lang, "ladder"), run: () => site.open("ladder") },
    { label: t(lang, "open"), run: () => site.open("open") },
  ];
  const general = [
    { label: t(lang, "settings"), run: () => openSettings(site) },
    { label: t(lang, "help"), run: () => openHelp(site) },
  ];
  const button = (item: MaybeAction) => {
    if (!item) return undefined;
    const onclick = () => {
      dialog.close();
      item.run();
    };
    return h("button", { type: "button", disabled: item.disabled, onclick }, item.label);
  };
  const groups = screen ? [elsewhere, general] : [aboutThisGame(site), elsewhere, general];
  const lists = groups.map((items) => h("div", { class: "menu" }, ...items.map(button)));
  const dialog = openDialog(lang, t(lang, "menu"), ...lists);
}
