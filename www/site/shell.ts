// What the parts of the site know of the whole.
import type { Feature, PlayHost } from "../play/host";
import type { ScreenName } from "../ui/host";
import type { NoticeAction } from "../ui/notices";
import type { BoardView } from "../view/board-view";
import type { Keeping } from "./keeping";
import type { Router } from "./router";
import type { Settings } from "./settings";

export interface Shell extends PlayHost {
  readonly settings: Settings;
  readonly features: Feature[];
  readonly router: Router;
  /** The Play screen's board. */
  readonly view: BoardView;
  readonly keeping: Keeping;
  /** Goes to a section of the bar; nothing is Play. */
  openSection(screen?: ScreenName): void;
  /** Opens a screen on the Play screen's game. */
  openWithGame(screen: ScreenName): void;
  shareMatch(): void;
  hint(): void;
  /** Warns of something about a link, until another link or game is opened. */
  warnOfLink(text: string, action?: NoticeAction): void;
  /** Tells the features of an end that came by link. */
  gameEnded(): void;
}
