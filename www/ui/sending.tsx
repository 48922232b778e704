// What goes with any address that the user passes on.
import { useSignal } from "@preact/signals";
import { words } from "../locales/text";
import { Button } from "./button";
import { ICONS } from "./icon";

const t = words("share");
/** The user has closed the sheet, or has tapped again while it was opening. */
const HARMLESS = ["AbortError", "InvalidStateError"];
const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Opens the device's share sheet, where it has one. A picture goes along if the sheet takes files. */
export function SendButton({ picture, ...data }: ShareData & { picture?: File }) {
  const hasFailed = useSignal(false);
  if (!navigator.share) return null;
  const files = picture && navigator.canShare?.({ files: [picture] }) ? { files: [picture] } : {};
  const send = () => {
    hasFailed.value = false;
    navigator.share({ ...data, ...files }).catch((error) => {
      hasFailed.value = !HARMLESS.includes(error.name);
    });
  };
  return (
    <>
      <Button label={t("send")} icon={ICONS.share} run={send} primary />
      {hasFailed.value && <p role="alert">{t("sheetFailed")}</p>}
    </>
  );
}

/** Says that nobody else can open the page's address, and what to do about it. */
export function LocalNote({ text = words("dialogs")("localOnly") }) {
  return THIS_COMPUTER.test(location.hostname) ? <p class="note">{text}</p> : null;
}
