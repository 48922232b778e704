import { signal } from "@preact/signals";
import { words } from "../../../locales/text";
import { showDialog } from "../../../ui/dialogs";
import { bound } from "../../../ui/fields";
import { Form, SubmitButton } from "../../../ui/form";
import { Dialog } from "../../../ui/modal";
import type { Seat } from "../../../wasm/play";
import { match } from "../keeping";
import { readLevel, usualLevel } from "../opponents";
import { playFrom } from "../state";
import { LevelTiles } from "./tiles";

const t = words("dialogs");

export function openPlayFrom(save: string, you?: Seat) {
  const level = signal(`${usualLevel(match.value.view)}`);
  const start = () => playFrom(save, { level: readLevel(level.value), you });
  showDialog((close) => (
    <Dialog title={t("playFrom")} close={close}>
      <Form submit={start}>
        <LevelTiles {...bound(level)} />
        <SubmitButton label={t("start")} autofocus />
      </Form>
    </Dialog>
  ));
}
