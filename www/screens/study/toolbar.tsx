// The small toolbar, and the menu behind its last button.
import { Button, type MaybeAction } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { ICONS } from "../../ui/icon";
import { Dialog } from "../../ui/modal";
import { commands } from "./commands";
import { isWide } from "./state";
import { t } from "./words";

const TOOLS = [
  ["undo", ICONS.undo],
  ["redo", ICONS.redo],
  ["promote", "M12 20V5m-6 6 6-6 6 6"],
  ["replace", "M4 8h14l-3-3m5 11H6l3 3"],
  ["remove", ICONS.bin],
  ["type", "M3 6h18v12H3zm4 4h.01M11 10h.01M15 10h.01M8 14h8"],
  ["search", ICONS.study],
  ["share", ICONS.share],
  [
    "more",
    "M4.5 12a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0m7 0a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0m7 0a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0",
  ],
] as const;
const NARROW_TOOLS = ["undo", "type", "more"];

export function Toolbar() {
  const more = { label: t("more"), run: () => showDialog((close) => <Menu close={close} />) };
  const all = { ...commands(), more };
  return (
    <div class="study-toolbar">
      {TOOLS.filter(([name]) => isWide.value || NARROW_TOOLS.includes(name)).map(([name, icon]) => (
        <Button key={name} {...all[name]} class="quiet" icon={icon} symbol={t(`tool-${name}`)} />
      ))}
    </div>
  );
}

function Menu({ close }: { close(): void }) {
  const all = commands();
  const group = (title: string, actions: MaybeAction[]) => (
    <section>
      <h3>{title}</h3>
      {actions.map((action) => {
        if (!action) return null;
        const run = () => {
          close();
          action.run();
        };
        return <Button key={action.label} {...action} class="quiet" run={run} />;
      })}
    </section>
  );
  const order = [all.promote, all.earlier, all.later, all.toMainLine];
  const output = [all.coach, all.share, all.print, all.export];
  return (
    <Dialog title={t("tools")} close={close}>
      <div class="study-menu">
        {group(t("menuMove"), [all.replace, ...order, all.pass, all.remove, all.truncate])}
        {group(t("menuTree"), [all.undo, all.redo, all.type, all.search, all.rotate, all.mirror])}
        {group(t("menuGame"), [all.details, all.original, all.setUpAgain, ...output])}
        {group(t("menuNew"), [all.newBoard, all.setUp, all.open])}
        <p class="note keys">{t("keys")}</p>
      </div>
    </Dialog>
  );
}
