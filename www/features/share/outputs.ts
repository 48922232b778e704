// The three ways to pass a board on: a link, code for a page, and an address for an iframe.
import { fill, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { dialogsText, shareText as t } from "../../locales/text";
import { segments } from "../../ui/controls";
import { addressOf, copyField } from "../../ui/copy-field";
import { ICONS, icon } from "../../ui/icons";
import { codeOf, queryOf, tagOf } from "./board";
import type { Shared } from "./excerpt";

const WAYS = ["link", "code", "frame"] as const;
/** Some chats take no longer message. */
const LONGEST_FOR_CHAT = 2000;
/** The height that each mode needs in an iframe that is 420 pixels wide. */
const FRAME_HEIGHTS: Record<string, number> = { diagram: 480, replay: 610, puzzle: 610, play: 540 };

export function note(text: string | false | undefined, isWarning = false) {
  return Boolean(text) && h("p", { class: isWarning ? "note share-warning" : "note" }, `${text}`);
}

export function localNote(lang: Lang) {
  return note(
    ["localhost", "127.0.0.1"].includes(location.hostname) && dialogsText(lang, "localOnly"),
  );
}

/** Opens the device's share sheet, where it has one. The picture goes along if the sheet takes files. */
export function sheetButton(lang: Lang, data: ShareData, picture?: File) {
  if (!navigator.share) return undefined;
  const files = picture && navigator.canShare?.({ files: [picture] }) ? { files: [picture] } : {};
  const failure = h("p", { class: "note", role: "status" });
  const share = () =>
    navigator.share({ ...data, ...files }).catch((error) => {
      if (error.name !== "AbortError") fill(failure, t(lang, "sheetFailed"));
    });
  const attributes = { type: "button", class: "primary", onclick: share };
  return [h("button", attributes, icon(ICONS.share), t(lang, "send")), failure];
}

export class Outputs {
  private readonly shown = h("div", { class: "share-stack" });
  readonly element: HTMLElement;
  private way: (typeof WAYS)[number] = "link";
  private shared?: Shared;

  constructor(private readonly lang: Lang) {
    const choices = WAYS.map((way): [typeof way, string] => [way, t(lang, `way-${way}`)]);
    const ways = segments("way", t(lang, "way"), choices, this.way, (way) => {
      this.way = way;
      if (this.shared) this.show(this.shared);
    });
    this.element = h("div", { class: "share-stack" }, ways, this.shown, localNote(lang));
  }

  show(shared: Shared) {
    this.shared = shared;
    fill(this.shown, ...this[this.way](shared));
  }

  private link({ linked, fragment }: Shared) {
    const { lang } = this;
    const url = addressOf(fragment ?? `/lesson?${queryOf(linked)}`);
    const values = { length: url.length.toLocaleString(lang) };
    return [
      copyField(lang, t(lang, "link"), url, 2),
      note(url.length > LONGEST_FOR_CHAT && t(lang, "tooLong", values), true),
      ...(sheetButton(lang, { url }) ?? []),
    ];
  }

  private code({ embedded }: Shared) {
    const { lang } = this;
    const code = codeOf(embedded, new URL("wuziqi.js", location.href));
    return [copyField(lang, t(lang, "code"), code, 6), note(t(lang, "codeAbout"))];
  }

  private frame({ linked }: Shared) {
    const { lang } = this;
    const src = `${new URL("embed.html", location.href)}#${queryOf(linked)}`;
    const code = tagOf("iframe", {
      src,
      title: linked.title || t(lang, "frameTitle"),
      width: "420",
      height: `${FRAME_HEIGHTS[`${linked.attributes.mode}`]}`,
      style: "border:0;max-width:100%",
    });
    return [
      copyField(lang, t(lang, "frameAddress"), src, 2),
      copyField(lang, t(lang, "frameCode"), code, 2),
      note(t(lang, "frameAbout")),
    ];
  }
}
