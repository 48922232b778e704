import { signal } from "@preact/signals";
import { words } from "../../../locales/text";
import { showDialog } from "../../../ui/dialogs";
import { Dialog } from "../../../ui/modal";
import type { Seat } from "../../../wasm/play";
import { match } from "../keeping";
import { readLevel, usualLevel } from "../opponents";
import { playFrom } from "../state";
import { LevelTiles } from "./tiles";

const t = words("dialogs");

export function openPlayFrom(save: string, you?: Seat) {
  const level = signal(`${usualLevel(match.value.view)}`);
  const choose = (value: string) => {
    level.value = value;
  };
  const start = (event: Event) => {
    event.preventDefault();
    playFrom(save, { level: readLevel(level.value), you });
  };
  showDialog((close) => (
    <Dialog title={t("playFrom")} close={close}>
      <form onSubmit={start}>
        <LevelTiles value={level.value} change={choose} />
        <button type="submit" class="primary" autofocus>
          {t("start")}
        </button>
      </form>
    </Dialog>
  ));
}
