// What stands round every screen: the header, and the bar of the four sections.
import { fill, h } from "../lib/dom";
import { siteText as t } from "../locales/text";
import { ButtonRow } from "../ui/buttons";
import type { ScreenName } from "../ui/host";
import { ICONS, icon } from "../ui/icons";
import { fragmentOf } from "./address";
import { describeRules } from "./describe";
import { later } from "./load-later";
import type { Shell } from "./shell";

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
};

export class Header {
  /** What the open screen has asked to be called. */
  title?: string;
  /** Stands in front of the tab's title. */
  mark?: string;
  private readonly back = new ButtonRow("back");
  private readonly heading = h("h1");
  private readonly rules = h("p", { class: "rules" });
  private readonly shortcuts = new ButtonRow("shortcuts");
  private readonly menu = h("button", {
    type: "button",
    class: "menu-button",
    "aria-haspopup": "dialog",
    onclick: () => later(this.site, ({ openMenu }) => openMenu(this.site)),
  });
  private readonly bar = document.querySelector("body > nav") as HTMLElement;
  private readonly links = SECTIONS.map((section) => this.link(section));

  constructor(private readonly site: Shell) {
    const titles = h("div", { class: "titles" }, this.heading, this.rules);
    const header = document.querySelector("header");
    header?.append(this.back.element, titles, this.shortcuts.element, this.menu);
    this.bar.append(...this.links);
  }

  render() {
    const { site } = this;
    const { lang, screen } = site;
    const name = t(lang, "name");
    const title = this.title ?? (screen ? t(lang, screen) : name);
    const usual = screen ? `${title} · ${name}` : t(lang, "title");
    document.title = this.mark ? `● ${this.mark} · ${name}` : usual;
    this.heading.textContent = title;
    this.rules.textContent = screen ? "" : describeRules(lang, site.match.game);
    fill(this.menu, icon(ICONS.menu), h("span", {}, t(lang, "menu")));
    const label = this.backLabel();
    this.back.show([label !== undefined && { label, icon: ICONS.back, run: () => site.back() }]);
    const share = { label: t(lang, "share"), icon: ICONS.share, run: () => site.shareMatch() };
    const ladder = { label: t(lang, "ladder"), icon: ICONS.ladder, run: () => site.open("ladder") };
    this.shortcuts.show(screen || label ? [] : [ladder, share]);

    this.bar.setAttribute("aria-label", t(lang, "sections"));
    for (const [index, section] of SECTIONS.entries()) {
      const link = this.links[index] as HTMLElement;
      fill(link, icon(ICONS[section]), t(lang, section));
      const isHere = section === (screen ? SECTION_OF[screen] : "play");
      link.setAttribute("aria-current", isHere ? "page" : "false");
    }
  }

  /** A section's own page has no Back, unless another screen opened it. */
  private backLabel(): string | undefined {
    const { lang, router } = this.site;
    const { screen, from, params } = router.visit;
    if (!screen) return from === "study" || from === "review" ? t(lang, `back-${from}`) : undefined;
    const isTop = SECTION_OF[screen] === screen && Object.keys(params).length === 0;
    return from || !isTop ? t(lang, "back") : undefined;
  }

  private link(section: Section): HTMLElement {
    const screen = section === "play" ? undefined : section;
    const onclick = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.site.openSection(screen);
    };
    return h("a", { href: fragmentOf({ screen, params: {} }) || "#/", onclick });
  }
}
