// The screens other than Play. Each is an entry in the browser's history, so Back works on a phone.
import { fill, h } from "../lib/dom";
import { messageOf } from "../lib/errors";
import { siteText as t, withMessages } from "../locales/text";
import type { Feature } from "../play/host";
import type { ScreenHandle, ScreenInput, ScreenName } from "../ui/host";
import type { Site } from "./site";

interface Visit {
  name: ScreenName;
  input: ScreenInput;
}

export class Screens {
  /** The screens that Back and Forward reach. `history.state.depth` counts into them from 1. */
  private visits: Visit[] = [];
  private depth = 0;
  private handle?: ScreenHandle;
  private opening = 0;
  private readonly loaders: NonNullable<Feature["screens"]>;
  private readonly area = document.getElementById("screen") as HTMLElement;

  constructor(
    private readonly site: Site,
    features: Feature[],
    private readonly onChange: () => void,
  ) {
    this.loaders = Object.assign({}, ...features.map((feature) => feature.screens));
    // A reload comes back to the Play screen.
    if (history.state?.depth) history.replaceState(null, "");
    addEventListener("popstate", () => {
      const depth = history.state?.depth ?? 0;
      const known = depth <= this.visits.length ? depth : 0;
      if (known !== this.depth) this.show(known);
    });
  }

  get current(): ScreenName | undefined {
    return this.visits[this.depth - 1]?.name;
  }

  has(name: ScreenName): boolean {
    return name in this.loaders;
  }

  open(name: ScreenName, input: ScreenInput = {}): Promise<void> {
    // Opening the screen that is already open replaces it.
    const depth = name === this.current ? this.depth : this.depth + 1;
    this.visits = [...this.visits.slice(0, depth - 1), { name, input }];
    if (depth > this.depth) history.pushState({ depth }, "");
    return this.show(depth);
  }

  remember(input: ScreenInput) {
    const visit = this.visits[this.depth - 1];
    if (visit) visit.input = input;
  }

  /** With `rewind`, Back will not lead through the screens that were open. */
  close(rewind = true) {
    const { depth } = this;
    if (depth === 0) return;
    this.show(0);
    if (rewind) history.go(-depth);
  }

  update() {
    this.handle?.update();
  }

  private async show(depth: number) {
    const opening = ++this.opening;
    this.handle?.dispose();
    this.handle = undefined;
    this.depth = depth;
    const visit = this.visits[depth - 1];
    const { area, site } = this;
    area.hidden = !visit;
    fill(area, visit && h("p", { class: "waiting" }, t(site.lang, "loading")));
    this.onChange();
    if (!visit) return;

    try {
      const screen = await withMessages(site.lang, Promise.resolve(this.loaders[visit.name]?.()));
      if (opening !== this.opening) return;
      // A root of its own, so that a screen that is slow to start cannot write into the next.
      const root = h("div");
      fill(area, root);
      area.focus({ preventScroll: true });
      const handle = await screen?.(root, site, visit.input);
      if (opening === this.opening) this.handle = handle;
      else handle?.dispose();
    } catch (error) {
      if (opening !== this.opening) return;
      const reason = messageOf(error);
      const reload = h(
        "button",
        { type: "button", onclick: () => location.reload() },
        t(site.lang, "reload"),
      );
      const message = h("p", { role: "alert" }, t(site.lang, "loadFailed", { reason }));
      fill(area, h("div", { class: "waiting" }, message, reload));
    }
  }
}
