// The header, and the menu that holds all that is not on the Play screen.

import { fill, h } from "../lib/dom";
import { siteText as t } from "../locales/text";
import { commandAction } from "../play/actions";
import type { Action } from "../ui/buttons";
import { openDialog } from "../ui/dialog";
import type { ScreenName } from "../ui/host";
import { openHelp } from "./dialogs/help";
import { openSavedGames } from "./dialogs/saved-games";
import { openSettings } from "./dialogs/settings";
import type { Site } from "./site";

type Item = Action | false | undefined;

function screenItems(site: Site, names: ScreenName[]): Item[] {
  return names.map(
    (name) => site.screens.has(name) && { label: t(site.lang, name), run: () => site.open(name) },
  );
}

function buttonsFor(items: Item[], before = () => {}) {
  return items.map((item) => {
    if (!item) return undefined;
    const onclick = () => {
      before();
      item.run();
    };
    return h("button", { type: "button", disabled: item.disabled, onclick }, item.label);
  });
}

function shareItem(site: Site): Item {
  const run = () => site.share(site.match.game.save());
  return !site.screen && { label: t(site.lang, "share"), run };
}

function openMenu(site: Site) {
  const { lang, match } = site;
  const playing = !site.screen;
  const thisGame: Item[] = [
    playing && commandAction(match, lang, "pass"),
    playing && commandAction(match, lang, "resign"),
    shareItem(site),
    playing &&
      site.screens.has("study") && {
        label: t(lang, "analyse"),
        run: () => site.openWithGame("study"),
      },
    { label: t(lang, "inProgress"), run: () => openSavedGames(site) },
    { label: t(lang, playing ? "quit" : "newGame"), run: () => site.newGame() },
  ];
  const general = [
    { label: t(lang, "settings"), run: () => openSettings(site) },
    { label: t(lang, "help"), run: () => openHelp(lang) },
  ];
  const groups = [thisGame, screenItems(site, ["puzzles", "study", "open", "library"]), general]
    .filter((items) => items.some(Boolean))
    .map((items) => h("div", { class: "menu" }, ...buttonsFor(items, () => dialog.close())));
  const dialog = openDialog(lang, t(lang, "menu"), ...groups);
}

export class Header {
  private readonly element = document.querySelector("header") as HTMLElement;
  private readonly back = h("button", {
    type: "button",
    class: "back",
    onclick: () => history.back(),
  });
  private readonly title = h("h1");
  private readonly shortcuts = h("div", { class: "shortcuts" });
  private readonly menu = h("button", {
    type: "button",
    class: "menu-button",
    "aria-haspopup": "dialog",
    onclick: () => openMenu(this.site),
  });

  constructor(private readonly site: Site) {
    this.element.append(this.back, this.title, this.shortcuts, this.menu);
  }

  render() {
    const { site } = this;
    const { lang, screen } = site;
    const name = lang === "en" ? "Wuziqi 五子棋" : "五子棋 Wuziqi";
    document.title = screen ? `${t(lang, screen)} · ${name}` : name;
    this.back.hidden = !screen;
    this.back.textContent = t(lang, "back");
    this.title.textContent = t(lang, screen ?? "name");
    this.title.classList.toggle("brand", !screen);
    this.menu.textContent = t(lang, "menu");
    const items = screen ? [] : screenItems(site, ["puzzles", "study", "library"]);
    fill(this.shortcuts, ...buttonsFor([...items, shareItem(site)]));
  }
}
