// The small toolbar, and the menu behind its last button.
import { fill, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { studyText as t } from "../../locales/text";
import type { MaybeAction } from "../../ui/buttons";
import { openDialog } from "../../ui/dialog";
import { ICONS, icon } from "../../ui/icons";
import type { Command, Commands } from "./commands";
import { ICON, nameButton } from "./icons";

const TOOLS = [
  ["undo", ICONS.undo],
  ["redo", ICONS.redo],
  ["promote", ICON.promote],
  ["replace", ICON.replace],
  ["remove", ICON.remove],
  ["type", ICON.type],
  ["search", ICONS.study],
  ["share", ICONS.share],
  ["more", ICON.more],
] as const;

export class Toolbar {
  readonly element = h("div", { class: "study-toolbar" });
  private readonly buttons = TOOLS.map(([name]) => h("button", { type: "button", name }));

  constructor() {
    fill(this.element, ...this.buttons);
  }

  show(lang: Lang, commands: Commands) {
    const more = { label: t(lang, "more"), run: () => openMenu(lang, commands) };
    for (const [index, [name, path]] of TOOLS.entries()) {
      const button = this.buttons[index] as HTMLButtonElement;
      const { label, run, disabled, pressed }: Command = name === "more" ? more : commands[name];
      const text = t(lang, `tool-${name}`);
      if (button.textContent !== text) fill(button, icon(path), h("span", {}, text));
      nameButton(button, label);
      // Not `disabled`, which would drop the focus of one who undoes to the very start.
      button.ariaDisabled = `${Boolean(disabled)}`;
      button.ariaPressed = pressed === undefined ? null : `${pressed}`;
      button.onclick = disabled ? null : run;
    }
  }
}

function openMenu(lang: Lang, all: Commands) {
  const group = (title: string, actions: MaybeAction[]) => {
    const buttons = actions.flatMap((action) => {
      if (!action) return [];
      const onclick = () => {
        dialog.close();
        action.run();
      };
      return h("button", { type: "button", onclick, disabled: action.disabled }, action.label);
    });
    return h("section", {}, h("h3", {}, title), ...buttons);
  };
  const ofMove = [all.replace, all.promote, all.earlier, all.later, all.toMainLine, all.pass];
  const groups = h(
    "div",
    { class: "study-menu" },
    group(t(lang, "menuMove"), [...ofMove, all.remove, all.truncate]),
    group(t(lang, "menuTree"), [all.undo, all.redo, all.type, all.search, all.rotate, all.mirror]),
    group(t(lang, "menuGame"), [
      all.details,
      all.setUpAgain,
      all.coach,
      all.share,
      all.print,
      all.export,
    ]),
    group(t(lang, "menuNew"), [all.newBoard, all.setUp, all.open]),
    h("p", { class: "note keys" }, t(lang, "keys")),
  );
  const dialog = openDialog(lang, t(lang, "tools"), groups);
  dialog.classList.add("study-tools");
}
