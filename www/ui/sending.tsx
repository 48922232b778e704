// What goes with any address that the user passes on.
import { useSignal } from "@preact/signals";
import { words } from "../locales/text";
import { Button } from "./button";
import { ICONS } from "./icon";

const t = words("share");
const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Opens the device's share sheet, where it has one. A picture goes along if the sheet takes files. */
export function SendButton({ picture, ...data }: ShareData & { picture?: File }) {
  const hasFailed = useSignal(false);
  if (!navigator.share) return null;
  const files = picture && navigator.canShare?.({ files: [picture] }) ? { files: [picture] } : {};
  const send = () =>
    navigator.share({ ...data, ...files }).catch((error) => {
      hasFailed.value = error.name !== "AbortError";
    });
  return (
    <>
      <Button label={t("send")} icon={ICONS.share} run={send} primary />
      {hasFailed.value && <p role="alert">{t("sheetFailed")}</p>}
    </>
  );
}

export function LocalNote() {
  const isLocal = THIS_COMPUTER.test(location.hostname);
  return isLocal ? <p class="note">{words("dialogs")("localOnly")}</p> : null;
}
