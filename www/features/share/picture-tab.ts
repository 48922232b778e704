// The position as PNG or SVG, and the game as a GIF.
import { download, fill, h, setText } from "../../lib/dom";
import { shareText as t, withMessages } from "../../locales/text";
import { ButtonRow } from "../../ui/buttons";
import { field, select } from "../../ui/dialog";
import { explain } from "../../ui/errors";
import { BoardView } from "../../view/board-view";
import { lookControls, moveField } from "./controls";
import { pngOf } from "./png";
import type { Tab } from "./tab";

const WIDTHS = [600, 1200, 2400];
const USUAL_WIDTH = 1200;

export const pictureTab: Tab = (root, host, excerpt, left) => {
  const { lang } = host;
  const view = new BoardView();
  left.addEventListener("abort", () => view.dispose());
  const status = h("p", { class: "note", role: "status" });
  const widths = WIDTHS.map((width) => [`${width}`, t(lang, "pixels", { width })] as const);
  const width = select("width", widths, `${USUAL_WIDTH}`);
  const stills = new ButtonRow();
  const files = new ButtonRow();
  const name = excerpt.title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "wuziqi";
  let isAnimating = false;

  const png = () => pngOf(view.picture(Number(width.value)));
  const savePng = async () => download(`${name}.png`, await png());
  const saveSvg = async () =>
    download(`${name}.svg`, new Blob([excerpt.svg()], { type: "image/svg+xml" }));
  const copy = async () => {
    try {
      // Safari wants the item straight from the tap, and its picture may follow.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png() })]);
      setText(status, t(lang, "pictureCopied"));
    } catch {
      setText(status, t(lang, "pictureNotCopied"));
    }
  };
  const saveGif = async () => {
    isAnimating = true;
    showButtons();
    try {
      const { gifOf } = await withMessages(lang, import("./gif"));
      const tell = (done: number, count: number) =>
        setText(status, t(lang, "animating", { done, count }));
      const gif = await gifOf(excerpt, root, tell, left);
      if (gif) download(`${name}.gif`, gif);
      setText(status, "");
    } finally {
      isAnimating = false;
      showButtons();
    }
  };
  const showButtons = () => {
    const action = (
      key: "savePng" | "copyPicture" | "saveSvg" | "saveGif",
      run: () => Promise<void>,
    ) => ({
      label: t(lang, key),
      run: () => run().catch((error) => setText(status, explain(lang, error))),
    });
    stills.show([{ ...action("savePng", savePng), primary: true }, action("copyPicture", copy)]);
    const disabled = isAnimating || excerpt.lastMove === 0;
    files.show([action("saveSvg", saveSvg), { ...action("saveGif", saveGif), disabled }]);
  };
  const changed = () => {
    view.configure(excerpt.viewOptions);
    view.show(excerpt.scene());
    setText(status, "");
  };

  const side = [
    moveField(lang, excerpt, changed),
    lookControls(lang, excerpt, changed),
    field(t(lang, "width"), width),
    stills.element,
    files.element,
    status,
  ];
  fill(root, view.element, h("div", { class: "share-stack" }, ...side));
  changed();
  showButtons();
};
