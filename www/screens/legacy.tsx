// Runs the screens that are not components yet.
import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lang } from "../locales/text";
import type { PlayHost } from "../play/host";
import type { Screen, ScreenHandle } from "../ui/host";
import * as navigation from "../ui/navigation";
import { complain, notify, onDemand, warn } from "../ui/notice";
import { settings, viewOptions } from "../ui/settings";
import { begin, gameId, match, resume } from "./play/keeping";
import { stoneSound } from "./play/sound";
import { playAgain, playFrom } from "./play/state";

export const host: PlayHost = {
  get lang() {
    return lang.peek();
  },
  get screen() {
    return navigation.visit.peek().screen;
  },
  get match() {
    return match.peek();
  },
  open: async (screen, input, how) => navigation.open(screen, input, how),
  setParams: navigation.setParams,
  setTitle(text) {
    navigation.title.value = text;
  },
  markTitle(text) {
    navigation.attention.value = text;
  },
  back: navigation.back,
  remember: navigation.remember,
  close: navigation.goToPlay,
  playFrom: (save, { level = 2, you } = {}) => playFrom(save, { level, you }),
  share: async (save, goal) =>
    onDemand(import("./share/dialog"), ({ openShare }) => openShare({ save, goal })),
  refresh() {},
  newGame() {},
  ...{ viewOptions, playAgain, notify, warn, complain, stoneSound, begin, resume, gameId },
};

export function legacy(screen: Screen<PlayHost>) {
  function Legacy(input: navigation.ScreenProps) {
    const root = useRef<HTMLDivElement>(null);
    useLayoutEffect(() => {
      let handle: ScreenHandle | undefined;
      const opened = Promise.resolve(screen(root.current as HTMLElement, host, input));
      opened.then((made) => {
        handle = made;
      }, complain);
      const stop = effect(
        () => void (lang.value && settings.value && untracked(() => handle?.update())),
      );
      return () => {
        stop();
        opened.then((made) => made.dispose());
      };
    }, []);
    return <div ref={root} style="height: 100%" />;
  }
  return { default: Legacy };
}
