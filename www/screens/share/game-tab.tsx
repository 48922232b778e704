// A played game: a picture of how it stands or ended, the share sheet, and its link.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { download } from "../../lib/dom";
import { words } from "../../locales/text";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/fields";
import { addressOf } from "../../ui/navigation";
import { LocalNote, SendButton } from "../../ui/sending";
import { viewOptions } from "../../ui/settings";
import { sceneOf } from "../../view/scene-of";
import { Game } from "../../wasm/play";
import { drawCard, pictureOf, pngOf } from "./pictures";
import type { ShareRequest } from "./state";

const t = words("share");

/** It needs no more than the Play screen has loaded, so it shows at once. */
export function GameTab({ request }: { request: ShareRequest }) {
  const { save, link = "", result, black = "", white = "" } = request;
  const game = useMemo(() => Game.load(save), [save]);
  const headline = result ?? words("site")("name");
  const byline = t("byline", { black, white, count: game.status().moves });
  const url = addressOf(link);
  const card = useRef<HTMLCanvasElement>(null);
  // The sheet opens only straight from a tap, so its picture must be ready before.
  const file = useSignal<File | undefined>(undefined);
  useLayoutEffect(() => {
    const canvas = card.current as HTMLCanvasElement;
    const board = pictureOf(
      sceneOf(game),
      { ...viewOptions(game.options()), scheme: "light" },
      1000,
    );
    drawCard(canvas, board, [headline, byline]);
    pngOf(canvas).then((png) => {
      file.value = new File([png], "wuziqi.png", { type: png.type });
    });
  }, []);
  const savePng = () => file.value && download(file.value.name, file.value);
  return (
    <>
      <canvas ref={card} class="picture" role="img" aria-label={`${headline}. ${byline}`} />
      <div class="stack">
        {file.value && (
          <SendButton text={`${headline} · ${byline}`} url={url} picture={file.value} />
        )}
        <CopyField label={t("link")} text={url} rows={2} />
        <LocalNote />
        <Button label={t("savePng")} run={savePng} disabled={!file.value} />
      </div>
    </>
  );
}
