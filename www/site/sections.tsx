// The bar of the four sections.
import { useRef } from "preact/hooks";
import { words } from "../locales/text";
import { ICONS, Icon } from "../ui/icon";
import { fragmentOf, open, type ScreenName, type Visit, visit } from "../ui/navigation";

const t = words("site");

const SECTIONS = ["play", "puzzles", "study", "library"] as const;
type Section = (typeof SECTIONS)[number];

const SECTION_OF: Record<ScreenName, Section> = {
  puzzles: "puzzles",
  study: "study",
  library: "library",
  open: "study",
  review: "play",
  ladder: "play",
  lesson: "study",
  rooms: "play",
};

export function sectionOf(screen?: ScreenName): Section {
  return screen ? SECTION_OF[screen] : "play";
}

/** It leads to a section's own page, but back to where Study was left. */
export function Sections() {
  const { value: here } = visit;
  const leftStudy = useRef<Visit>(null);
  if (here.screen === "study") leftStudy.current = here;

  const go = (event: MouseEvent, screen?: ScreenName) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (screen === here.screen && Object.keys(here.params).length === 0) return;
    const left = screen === "study" && here.screen !== screen ? leftStudy.current : null;
    open(screen, { ...left?.input, params: left?.params }, { nested: false });
  };
  return (
    <nav aria-label={t("sections")}>
      {SECTIONS.map((section) => {
        const screen = section === "play" ? undefined : section;
        return (
          <a
            href={fragmentOf({ screen, params: {} }) || "#/"}
            aria-current={section === sectionOf(here.screen) ? "page" : "false"}
            onClick={(event) => go(event, screen)}
          >
            <Icon path={ICONS[section]} />
            {t(section)}
          </a>
        );
      })}
    </nav>
  );
}
