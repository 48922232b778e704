// The three ways to pass a board on: a link, code for a page, and an address for an iframe.
import { useSignal } from "@preact/signals";
import { lang, words } from "../../locales/text";
import { bound, CopyField, Segments } from "../../ui/fields";
import { addressOf } from "../../ui/navigation";
import { LocalNote, SendButton } from "../../ui/sending";
import type { Board, Boards } from "../../wasm/full";
import { codeOf, queryOf, tagOf } from "./board";

const t = words("share");
const WAYS = ["link", "code", "frame"] as const;
/** Some chats take no longer message. */
const LONGEST_FOR_CHAT = 2000;
/** The height that each mode needs in an iframe that is 420 pixels wide. */
const FRAME_HEIGHTS: Record<string, number> = { diagram: 480, replay: 610, puzzle: 610, play: 540 };

function Link({ url }: { url: string }) {
  const length = url.length.toLocaleString(lang.value);
  return (
    <>
      <CopyField label={t("link")} text={url} rows={2} />
      {url.length > LONGEST_FOR_CHAT && <p class="note warning">{t("tooLong", { length })}</p>}
      <SendButton url={url} />
    </>
  );
}

function Frame({ board }: { board: Board }) {
  const src = `${new URL("embed.html", location.href)}#${queryOf(board)}`;
  const title = board.title || t("frameTitle");
  const size = { width: "420", height: `${FRAME_HEIGHTS[`${board.attributes.mode}`]}` };
  const code = tagOf("iframe", { src, title, ...size, style: "border:0;max-width:100%" });
  return (
    <>
      <CopyField label={t("frameAddress")} text={src} rows={2} />
      <CopyField label={t("frameCode")} text={code} rows={2} />
      <p class="note">{t("frameAbout")}</p>
    </>
  );
}

interface OutputsProps {
  boards: Boards;
  /** Of a page of the site that shows it better than the lesson screen does. */
  fragment?: string;
  /** A diagram's width to its height, with which it holds its room until the script has come. */
  ratio?: number;
}

export function Outputs({ boards: { embedded, linked }, fragment, ratio }: OutputsProps) {
  const way = useSignal<(typeof WAYS)[number]>("link");
  const ways = WAYS.map((each) => [each, t(`way-${each}`)] as const);
  const room = ratio ? `display:block;aspect-ratio:${Number(ratio.toFixed(4))};` : "";
  const code = codeOf(embedded, `${room}max-width:420px`, new URL("wuziqi.js", location.href));
  return (
    <>
      <Segments name="way" label={t("way")} choices={ways} {...bound(way)} />
      {way.value === "link" && <Link url={addressOf(fragment ?? `/lesson?${queryOf(linked)}`)} />}
      {way.value === "code" && <CopyField label={t("code")} text={code} rows={6} />}
      {way.value === "code" && <p class="note">{t("codeAbout")}</p>}
      {way.value === "frame" && <Frame board={linked} />}
      <LocalNote />
    </>
  );
}
