// Keeps the browser's history in step with the screen on show, and with the open dialogs.
import type { ScreenInput, ScreenName } from "../ui/host";
import { closeDialogs, dialogWatch, openDialogs } from "../ui/open-dialogs";
import { fragmentOf, type Place, placeOf } from "./address";

/** Safari throws after 100 changes of address in 30 s, so a long burst is written late. */
const BURST = 60;
const BURST_MS = 30_000;
const LATE_MS = 1000;

export interface Visit extends Place {
  /** Tells this entry of the history from all others. */
  key: number;
  input: ScreenInput;
  /** The screen that opened it, unless it was reached by the bar or from outside. */
  from?: ScreenName | "play";
}

/** What `history.state` holds. The open dialogs have one entry, on top of their screen's. */
type State = (Pick<Visit, "key" | "from" | "input"> & { dialog?: boolean }) | null;

interface Listener {
  show(visit: Visit): Promise<void>;
  openLink(fragment: string): Promise<void>;
}

export class Router {
  visit: Visit = { key: Math.random(), params: {}, input: {} };
  /** The inputs as they were left, with the `data` that the history does not hold. */
  private readonly inputs = new Map<number, ScreenInput>();
  /** While a closed dialog's entry is being left: the writes that wait for that. */
  private waiting?: (() => void)[];
  private recentWrites = 0;
  private lateWrite?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly screens: string[],
    private readonly listener: Listener,
  ) {}

  /** Shows what the address names, and follows it from then on. */
  start(): Promise<void> {
    addEventListener("popstate", () => this.popped());
    dialogWatch.changed = () => this.whenSettled(() => this.followDialogs());
    const arrival = this.arrive();
    // A reload has closed any dialog.
    this.followDialogs();
    return arrival;
  }

  go(place: Place, input: ScreenInput, how: { replace?: boolean; nested?: boolean }) {
    closeDialogs();
    const before = this.visit;
    const replace = how.replace || fragmentOf(place) === fragmentOf(before);
    const opener = how.nested ? (before.screen ?? "play") : undefined;
    if (this.lateWrite) this.write(before);
    const visit = { ...place, input, key: Math.random(), from: replace ? before.from : opener };
    this.enter(visit);
    this.whenSettled(() => {
      // The entry of a dialog that led here is used up, so Back does not stop at it.
      const isOnDialog = (history.state as State)?.dialog;
      if (replace && isOnDialog) this.leaveDialogEntry();
      else this.write(visit, !replace && !isOnDialog, false);
    });
    return this.listener.show(visit);
  }

  /** Changes the visit on show, without opening it again. */
  amend(changes: Partial<Pick<Visit, "params" | "input" | "from">>) {
    this.enter({ ...this.visit, ...changes });
    if (this.recentWrites < BURST) this.whenSettled(() => this.write(this.visit));
    else this.lateWrite ??= setTimeout(() => this.write(this.visit), LATE_MS);
  }

  back() {
    const { from, screen, params } = this.visit;
    if (from) return this.whenSettled(() => history.back());
    const isDeep = Object.keys(params).length > 0;
    this.go({ screen: isDeep ? screen : undefined, params: {} }, {}, { replace: true });
  }

  private enter(visit: Visit) {
    this.visit = visit;
    this.inputs.set(visit.key, visit.input);
  }

  private whenSettled(write: () => void) {
    if (this.waiting) this.waiting.push(write);
    else write();
  }

  private write(visit: Visit, push = false, dialog = (history.state as State)?.dialog) {
    clearTimeout(this.lateWrite);
    this.lateWrite = undefined;
    const { key, from, input } = visit;
    const state: State = { key, from, dialog, input: { ...input, data: undefined } };
    const url = location.pathname + location.search + fragmentOf(visit);
    history[push ? "pushState" : "replaceState"](state, "", url);
    this.recentWrites++;
    setTimeout(() => this.recentWrites--, BURST_MS);
  }

  private followDialogs() {
    const hasEntry = Boolean((history.state as State)?.dialog);
    const isOpen = openDialogs().length > 0;
    if (isOpen && !hasEntry) this.write(this.visit, true, true);
    if (!isOpen && hasEntry) this.leaveDialogEntry();
  }

  private leaveDialogEntry() {
    this.waiting = [() => this.write(this.visit, false, false)];
    history.back();
  }

  private popped() {
    const { waiting } = this;
    const state = history.state as State;
    this.waiting = undefined;
    if (waiting && state) {
      for (const write of waiting) this.whenSettled(write);
    } else if (state?.key === this.visit.key) {
      // Back from a dialog's entry, or Forward to that of a dialog which is gone.
      openDialogs().pop()?.close();
      this.write(this.visit);
      this.followDialogs();
    } else {
      closeDialogs();
      this.arrive();
    }
  }

  /** A link gives way to Play's address, so that a reload resumes its game. */
  private async arrive() {
    const { hash } = location;
    const state = history.state as State;
    const place = placeOf(hash, this.screens);
    const key = state?.key ?? Math.random();
    const input = this.inputs.get(key) ?? state?.input ?? {};
    this.enter({ params: {}, ...place, key, input, from: state?.from });
    this.write(this.visit);
    const shown = this.listener.show(this.visit);
    await (place ? shown : this.listener.openLink(hash.slice(1)));
  }
}
