// The screens other than Play. Each loads when it is first opened.
import type { ComponentType } from "preact";
import { legacy } from "../screens/legacy";
import type { ScreenName, ScreenProps } from "../ui/navigation";

export type ScreenModule = { default: ComponentType<ScreenProps> };

export const SCREEN_CODE: Record<ScreenName, () => Promise<ScreenModule>> = {
  ladder: () => import("../screens/ladder/view"),

  study: async () => legacy((await import("../features/record-screens")).studyScreen),

  open: async () => legacy((await import("../features/record-screens")).openScreen),

  library: async () => legacy((await import("../features/record-screens")).libraryScreen),

  review: () => import("../screens/review/view"),

  puzzles: () => import("../screens/puzzles/view"),

  lesson: () => import("../screens/share/view"),
};
