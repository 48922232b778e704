// The position as PNG or SVG, and the game as a GIF.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { download, fileNameOf } from "../../lib/dom";
import { lang, words } from "../../locales/text";
import { Board } from "../../ui/board";
import { Actions } from "../../ui/button";
import { explain } from "../../ui/errors";
import { bound, Select } from "../../ui/fields";
import { sceneOf } from "../../view/scene-of";
import { LookControls, MoveSlider } from "./controls";
import { gifOf, pictureOf, pngOf } from "./pictures";
import type { Sharing } from "./state";

const t = words("share");
const WIDTHS = [600, 1200, 2400];
const GIF_WIDTH = 560;

export function PictureTab({ sharing }: { sharing: Sharing }) {
  const { excerpt, outline, pictureOptions: options } = sharing;
  const choices = sharing.choices.value;
  const width = useSignal(1200);
  const status = useSignal("");
  const isAnimating = useSignal(false);
  const element = useRef<HTMLDivElement>(null);
  const name = fileNameOf(choices.title);

  const sceneAt = (game = sharing.game.value) => {
    const { markup } = game.lesson();
    const isUnnumbered = choices.numbers === false;
    return { ...sceneOf(game), markup: isUnnumbered ? { ...markup, numbering: null } : markup };
  };
  const png = () => pngOf(pictureOf(sceneAt(), options, width.value));
  const jobs = {
    savePng: async () => download(`${name}.png`, await png()),
    saveSvg: async () =>
      download(`${name}.svg`, new Blob([excerpt.svg(choices)], { type: "image/svg+xml" })),
    async copyPicture() {
      try {
        // Safari wants the item straight from the tap, and its picture may follow.
        await navigator.clipboard.write([new ClipboardItem({ "image/png": png() })]);
        return t("pictureCopied");
      } catch {
        return t("pictureNotCopied");
      }
    },
    async saveGif() {
      const frameAt = (move: number) =>
        pictureOf(sceneAt(excerpt.frame(choices.at, move)), options, GIF_WIDTH);
      const goesOn = (done: number) => {
        status.value = t("animating", { done, count: outline.lastMove });
        return element.current !== null;
      };
      isAnimating.value = true;
      const gif = await gifOf(outline.lastMove, frameAt, goesOn).finally(() => {
        isAnimating.value = false;
      });
      if (gif) download(`${name}.gif`, gif);
    },
  };
  const action = (key: keyof typeof jobs) => ({
    label: t(key),
    primary: key === "savePng",
    disabled: key === "saveGif" && (isAnimating.value || outline.lastMove === 0),
    async run() {
      status.value = (await jobs[key]().catch((error) => explain(lang.value, error))) ?? "";
    },
  });
  return (
    <>
      <Board scene={sceneAt()} options={options} class="picture" />
      <div class="stack" ref={element}>
        <MoveSlider sharing={sharing} />
        <LookControls sharing={sharing} />
        <Select
          name="width"
          label={t("width")}
          choices={WIDTHS.map((each) => [each, t("pixels", { width: each })] as const)}
          {...bound(width)}
        />
        <Actions actions={[action("savePng"), action("copyPicture")]} />
        <Actions actions={[action("saveSvg"), action("saveGif")]} />
        <p class="note" role="status">
          {status}
        </p>
      </div>
    </>
  );
}
