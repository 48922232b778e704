// Addresses are fragments, as in `#/study?game=k3x`, so that any static host can serve them.
// Play has none. A fragment that does not begin with a slash is a link to a game.
import type { Params, ScreenName } from "../ui/host";

export interface Place {
  /** Nothing is the Play screen. */
  screen?: ScreenName;
  params: Params;
}

export function fragmentOf({ screen, params }: Place): string {
  const query = `${new URLSearchParams(params)}`;
  return screen ? `#/${screen}${query && `?${query}`}` : "";
}

/** Nothing for a link. The address of a screen that does not exist leads to Play. */
export function placeOf(fragment: string, screens: string[]): Place | undefined {
  const [, name = "", query] = /^#?(?:\/([^?]*)\??(.*))?$/.exec(fragment) ?? [];
  if (!fragment.startsWith("#/") && fragment.length > 1) return undefined;
  if (!screens.includes(name)) return { params: {} };
  return { screen: name as ScreenName, params: Object.fromEntries(new URLSearchParams(query)) };
}
