// Which game a tab plays, and what becomes of the one before. It knows nothing of the DOM.
import type { SessionView } from "../wasm/play";
import { type Desk, viewOf } from "./desk";
import { Place, type TabMemory } from "./place";
import type { Played, State } from "./played";
import { FILE, hashOf, randomId } from "./revision";
import { takeInVersion1 } from "./version-1";

/** Whether there is anything to come back to: a game under way, a running score, or a friend. */
export function isInProgress({ unfinished, ending, score, sharedId }: SessionView): boolean {
  const hasScore = score.first + score.second + score.draws > 0;
  return unfinished || sharedId !== null || (!ending && hasScore);
}

export class Playing {
  constructor(
    private readonly desk: Desk,
    private readonly memory: TabMemory,
  ) {}

  /** The game that this tab had before a reload, or else the latest of all. */
  last(): Place | undefined {
    takeInVersion1(this.desk);
    const played = this.memory.read() ?? this.desk.list()[0];
    const place = played && this.placeFor(played);
    place?.catchUp();
    return place;
  }

  private placeFor(played: Played): Place {
    return new Place(this.desk, this.memory, played, viewOf(played).sharedId === played.id);
  }

  /** Keeps a match that begins. A link that is opened again finds the place that it had. */
  begin(view: SessionView, state: State): Place {
    const { sharedId, unfinished, ending } = view;
    const byContent = unfinished || ending ? `g${hashOf(state.save)}` : undefined;
    const taken = this.desk.read(sharedId ?? byContent ?? "");
    if (taken && sharedId) {
      const place = this.placeFor(taken);
      if (taken.save !== state.save) place.write(state);
      return place;
    }
    const now = Date.now();
    if (taken?.save === state.save) return this.resume(taken);
    const id = sharedId ?? (taken ? undefined : byContent) ?? randomId();
    // Nobody here has changed it yet, so any copy with notes descends from it.
    return this.resume({ ...state, id, rev: { [FILE]: 1 }, started: now, updated: now });
  }

  /** Makes a game the latest, which a new tab will show. That is no edit. */
  resume(played: Played): Place {
    const latest = { ...played, updated: Date.now() };
    return this.placeFor({ ...latest, id: this.desk.put(latest) });
  }

  /** Clears the desk of empty boards, and of finished games that My games is known to have. */
  tidy(currentId: string) {
    for (const played of this.desk.list()) {
      const view = viewOf(played);
      if (played.id === currentId || isInProgress(view)) continue;
      if (!view.ending || played.filed) this.desk.remove(played.id);
    }
  }

  /** Whether a finished game has yet to reach My games. */
  get hasUnfiled(): boolean {
    return this.desk.list().some((played) => !played.filed && viewOf(played).ending);
  }
}
