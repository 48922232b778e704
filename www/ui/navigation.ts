// Which screen is open. The site shows it, and keeps the browser's history in step.
import { batch, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { closeDialogs } from "./dialogs";
import { clearPassingNotices } from "./notice";

export const SCREENS = [
  "study",
  "open",
  "library",
  "review",
  "puzzles",
  "ladder",
  "lesson",
  "rooms",
] as const;
export type ScreenName = (typeof SCREENS)[number];

/** What a screen's address holds, as in `#/study?game=k3x&move=12`. */
export type Params = Record<string, string>;

/** A game on its way from one screen to another. */
export interface GameInput {
  save: string;
  /** The players' names, in the user's language. */
  black?: string;
  white?: string;
  /** The user's colour, where they played only one. */
  you?: "black" | "white";
  /** The computer's level, where it played. */
  level?: number;
}

/** The game stays with the browser's history entry, so it lasts through a reload. */
export interface ScreenInput extends Partial<GameInput> {
  /** The address, which is all that a bookmark keeps. */
  params?: Params;
  /** Whatever else one screen tells another. It lasts through Back, but not through a reload. */
  data?: unknown;
}

/** What a screen's component is given: its input as it was when the visit began. */
export type ScreenProps = ScreenInput & { params: Params };

export interface Visit {
  /** Nothing is the Play screen. */
  screen?: ScreenName;
  params: Params;
  input: ScreenInput;
  /** A screen is mounted afresh for each key. */
  key: number;
  /** Its entry in the browser's history, which it shares with a visit that it has replaced. */
  entry: number;
  /** The screen that opened it, unless it was reached by the bar or from outside. */
  from?: ScreenName | "play";
}

export const visit = signal<Visit>({ params: {}, input: {}, key: 0, entry: 0 });
/** What the header shows in place of the screen's name, until the screen is left. */
export const title = signal<string | undefined>(undefined);
/** A few words in front of the tab's title. */
export const attention = signal<string | undefined>(undefined);
/** Set until the browser has been told to go back. */
export const isGoingBack = signal(false);

/** Addresses are fragments, so that any static host can serve them. Play has none. */
export function fragmentOf({ screen, params }: Pick<Visit, "screen" | "params">): string {
  const query = `${new URLSearchParams(params)}`;
  return screen ? `#/${screen}${query && `?${query}`}` : "";
}

/** The whole address of a link, or of a screen's fragment without its "#". */
export function addressOf(link: string): string {
  return `${location.origin}${location.pathname}#${link}`;
}

export function enter(next: Visit) {
  batch(() => {
    closeDialogs();
    clearPassingNotices();
    title.value = undefined;
    visit.value = next;
  });
}

interface How {
  /** Takes the open screen's place in the history, as it also does if the address is the same. */
  replace?: boolean;
  /** False for a move between sections, which has no Back button. */
  nested?: boolean;
}

/** Opens a screen, or with nothing Play, on top of this one. Back rebuilds this from its input. */
export function open(screen: ScreenName | undefined, input: ScreenInput = {}, how: How = {}) {
  const before = visit.peek();
  const address = { screen, params: input.params ?? {} };
  const key = Math.random();
  if (how.replace || fragmentOf(address) === fragmentOf(before)) {
    return enter({ ...before, ...address, input, key });
  }
  const from = how.nested === false ? undefined : (before.screen ?? "play");
  enter({ ...address, input, key, entry: key, from });
}

export function goToPlay() {
  if (visit.peek().screen) open(undefined, {}, { nested: false });
  else closeDialogs();
}

/** Goes to where the user came from, or else one level up. */
export function back() {
  const { from, screen, params } = visit.peek();
  if (from) isGoingBack.value = true;
  else open(Object.keys(params).length > 0 ? screen : undefined, {}, { replace: true });
}

/** Changes the open screen's address, and nothing else. */
export function setParams(params: Params) {
  if (visit.peek().screen) visit.value = { ...visit.peek(), params };
}

/** Sets the input from which the open screen is rebuilt when the user comes back to it. */
export function remember(input: ScreenInput) {
  if (visit.peek().screen) visit.value = { ...visit.peek(), input };
}

export function useTitle(text: string | undefined) {
  useLayoutEffect(() => {
    title.value = text;
  }, [text]);
}
