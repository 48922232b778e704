// Loads and shows the screens other than Play, one at a time.
import { fill, h } from "../lib/dom";
import { siteText as t, withMessages } from "../locales/text";
import type { Feature, PlayHost } from "../play/host";
import { explain } from "../ui/errors";
import type { ScreenHandle } from "../ui/host";
import { placeNotices } from "../ui/notices";
import type { Visit } from "./router";

export class Screens {
  private handle?: ScreenHandle;
  private opening = 0;
  private readonly loaders: NonNullable<Feature["screens"]>;
  private readonly area = document.getElementById("screen") as HTMLElement;

  constructor(
    private readonly host: PlayHost,
    features: Feature[],
  ) {
    this.loaders = Object.assign({}, ...features.map((feature) => feature.screens));
  }

  get names(): string[] {
    return Object.keys(this.loaders);
  }

  update() {
    this.handle?.update();
  }

  async show({ screen: name, input, params }: Visit) {
    const opening = ++this.opening;
    this.handle?.dispose();
    this.handle = undefined;
    const { area, host } = this;
    area.hidden = !name;
    fill(area, name && h("p", { class: "waiting slowly" }, t(host.lang, "loading")));
    placeNotices();
    if (!name) return;

    try {
      const screen = await withMessages(host.lang, Promise.resolve(this.loaders[name]?.()));
      if (opening !== this.opening) return;
      // A root of its own, so that a screen that is slow to start cannot write into the next.
      const root = h("div");
      fill(area, root);
      area.focus({ preventScroll: true });
      const handle = await screen?.(root, host, { ...input, params });
      if (opening === this.opening) this.handle = handle;
      else handle?.dispose();
      placeNotices();
    } catch (error) {
      if (opening !== this.opening) return;
      const onclick = () => location.reload();
      const reload = h("button", { type: "button", onclick }, t(host.lang, "reload"));
      const message = h("p", { role: "alert" }, explain(host.lang, error));
      fill(area, h("div", { class: "waiting" }, message, reload));
    }
  }
}
