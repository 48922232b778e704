// The parts of an invitation, to a game or a room: its link, and the sender's name.
import { generate } from "lean-qr/nano";
import { adoptStyles } from "../../lib/dom";
import { words } from "../../locales/text";
import { LONGEST_NAME, liveSettings } from "../../store/things/live";
import { showDialog } from "../../ui/dialogs";
import { CopyField, TextField } from "../../ui/fields";
import { Dialog } from "../../ui/modal";
import { addressOf } from "../../ui/navigation";
import { LocalNote, SendButton } from "../../ui/sending";
import css from "./style.css";

const t = words("live");

adoptStyles(css);

interface LinkProps {
  fragment: string;
  message?: string;
  /** False for a link that may be too long for a QR code. */
  hasCode?: boolean;
}

/** A link in each form in which it can be passed on. Without a `message` it is not for sending. */
export function Link({ fragment, message, hasCode = true }: LinkProps) {
  const url = addressOf(fragment);
  const draw = (canvas: HTMLCanvasElement | null) => {
    if (canvas) generate(url).toCanvas(canvas);
  };
  return (
    <>
      {hasCode && <canvas class="qr" role="img" aria-label={t("qr")} ref={draw} />}
      {message && <SendButton text={message} url={url} />}
      <CopyField label={t("link")} text={url} rows={4} />
      <LocalNote text={t("onlyHere")} />
    </>
  );
}

export function showLink(title: string, about: string, link: LinkProps) {
  showDialog((close) => (
    <Dialog title={title} close={close}>
      <p>{about}</p>
      <Link {...link} />
    </Dialog>
  ));
}

interface NameProps {
  label?: string;
  autofocus?: boolean;
  changed?(name: string): void;
}

/** The user has one name, in live games and in rooms. */
export function NameField({ label = words("rooms")("yourName"), autofocus, changed }: NameProps) {
  const change = (name: string) => {
    liveSettings.update((settings) => ({ ...settings, name }));
    changed?.(name);
  };
  const control = { label, autofocus, change, value: liveSettings.value.name };
  return <TextField name="name" autocomplete="nickname" maxLength={LONGEST_NAME} {...control} />;
}
