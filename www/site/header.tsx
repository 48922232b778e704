import { useLayoutEffect } from "preact/hooks";
import { words } from "../locales/text";
import { describeRules } from "../screens/play/describe";
import { match } from "../screens/play/keeping";
import { shareMatch } from "../screens/play/open-dialogs";
import { Actions } from "../ui/button";
import { ICONS, Icon } from "../ui/icon";
import { attention, back, open, title, type Visit, visit } from "../ui/navigation";
import { onDemand } from "../ui/notice";
import { sectionOf } from "./sections";

const t = words("site");

/** A section's own page has no Back, unless another screen opened it. */
function backLabel({ screen, from, params }: Visit): string | undefined {
  if (!screen) return from === "study" || from === "review" ? t(`back-${from}`) : undefined;
  const isTop = sectionOf(screen) === screen && Object.keys(params).length === 0;
  return from || !isTop ? t("back") : undefined;
}

function Rules() {
  return <p class="rules">{describeRules(match.value.game)}</p>;
}

export function Header() {
  const { screen } = visit.value;
  const heading = title.value ?? t(screen ?? "name");
  const usualTitle = screen ? `${heading} · ${t("name")}` : t("title");
  const tabTitle = attention.value ? `● ${attention.value} · ${t("name")}` : usualTitle;
  useLayoutEffect(() => {
    document.title = tabTitle;
  }, [tabTitle]);

  const label = backLabel(visit.value);
  const shortcuts = [
    { label: t("ladder"), icon: ICONS.ladder, run: () => open("ladder") },
    { label: t("share"), icon: ICONS.share, run: shareMatch },
  ];
  const openMenu = () => onDemand(import("./menu/menu"), (menu) => menu.openMenu());
  return (
    <header>
      {label && <Actions class="back" actions={[{ label, icon: ICONS.back, run: back }]} />}
      <div class="titles">
        <h1>{heading}</h1>
        {!screen && <Rules />}
      </div>
      {!screen && !label && <Actions class="shortcuts" actions={shortcuts} />}
      <button type="button" class="menu-button" aria-haspopup="dialog" onClick={openMenu}>
        <Icon path={ICONS.menu} />
        <span>{t("menu")}</span>
      </button>
    </header>
  );
}
