import { signal } from "@preact/signals";
import { words } from "../../../locales/text";
import { DEFAULT_LEVEL } from "../../../play/lists";
import { showDialog } from "../../../ui/dialogs";
import { Dialog } from "../../../ui/modal";
import type { Seat } from "../../../wasm/play";
import { match } from "../keeping";
import { playFrom } from "../state";
import { LevelTiles } from "./tiles";

const t = words("dialogs");

export function openPlayFrom(save: string, you?: Seat) {
  const level = signal(`${match.value.view.level ?? DEFAULT_LEVEL}`);
  const choose = (value: string) => {
    level.value = value;
  };
  const start = (event: Event) => {
    event.preventDefault();
    playFrom(save, { level: Number(level.value), you });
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
