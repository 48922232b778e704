// Opens the link that the page was given, and takes its notices away once they no longer hold.
import { desk } from "../library/desk";
import { siteText as t } from "../locales/text";
import { explain } from "../ui/errors";
import type { NoticeAction } from "../ui/notices";
import { Game, Session } from "../wasm/play";
import { later } from "./load-later";
import type { Shell } from "./shell";

export class Links {
  /** Each removes a notice that holds only until another link or game is opened. */
  private readonly notices: (() => void)[] = [];

  constructor(private readonly site: Shell) {}

  warn(text: string, action?: NoticeAction) {
    this.notices.push(this.site.warn(text, action));
  }

  dropNotices() {
    for (const remove of this.notices.splice(0)) remove();
  }

  async open(fragment: string) {
    const { site } = this;
    const { features, keeping } = site;
    this.dropNotices();
    if (features.some((feature) => feature.openFragment?.(site, fragment))) return;
    let game: Game;
    try {
      game = Game.fromLink(fragment);
    } catch (error) {
      return this.warn(explain(site.lang, error));
    }
    const purpose = game.takePurpose();
    if (purpose && features.some((feature) => feature.openLink?.(site, game, purpose))) return;

    const before = keeping.bookmark();
    if (purpose?.kind === "friend") {
      await later(site, ({ openFriendLink }) => openFriendLink(site, fragment, purpose));
    } else {
      site.begin(new Session(game, { opponent: { kind: "human" } }));
    }
    // The rounds of a series differ only after the dot.
    const isSameSeries = before.id.split(".")[0] === keeping.id.split(".")[0];
    if (!before.inProgress || isSameSeries) return;
    const text = t(site.lang, "linkOpened");
    const back = { label: t(site.lang, "backToMine"), run: before.goBack };
    // For a game that could not be saved, this is the only way back.
    if (desk.unsaved.has(before.id)) this.warn(text, back);
    else this.notices.push(site.notify(text, back));
  }
}
