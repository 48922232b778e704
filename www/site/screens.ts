// The screens other than Play. Each loads when it is first opened.
import type { ComponentType } from "preact";
import { lang, loadMessages } from "../locales/text";
import type { ScreenName, ScreenProps } from "../ui/navigation";

export type ScreenModule = { default: ComponentType<ScreenProps> };

async function withCourse(screen: Promise<ScreenModule>): Promise<ScreenModule> {
  return (await Promise.all([screen, loadMessages(lang.peek(), "course")]))[0];
}

export const SCREEN_CODE: Record<ScreenName, () => Promise<ScreenModule>> = {
  ladder: () => import("../screens/ladder/view"),
  study: () => import("../screens/study/view"),
  open: () => import("../screens/open/view"),
  library: () => import("../screens/games/view"),
  review: () => import("../screens/review/view"),
  puzzles: () => withCourse(import("../screens/puzzles/view")),
  rooms: async () => {
    const live = import("../screens/live/state").then(({ loadLive }) => loadLive());
    return (await Promise.all([import("../screens/rooms/view"), live]))[0];
  },
  lesson: () => import("../screens/share/view"),
};
