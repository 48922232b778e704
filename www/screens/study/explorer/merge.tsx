// Asks which games to merge into the library on the board, and merges them.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Call } from "../../../lib/worker-client";
import { lang } from "../../../locales/text";
import { start } from "../../../store/games/client";
import { Actions } from "../../../ui/button";
import { showDialog } from "../../../ui/dialogs";
import { explain } from "../../../ui/errors";
import { bound, Select } from "../../../ui/fields";
import { Dialog } from "../../../ui/modal";
import { notify } from "../../../ui/notice";
import { Note } from "../parts";
import { edit, line, record, view } from "../state";
import { collectionChoices, libraryChoices, t } from "./parts";

const DEPTHS = [6, 10, 15, 20, 30, 0];
const USUAL_DEPTH = 15;

/** A new board that games are merged into is an opening library. A kept game stays a game. */
export async function mergeIn(save: string) {
  const [game, { isFiled }] = [record.value, view.value];
  const said = await edit({ kind: "merge", save });
  if (!isFiled && said?.kind === "merged") await game.setLibrary(true);
}

function Merge({ close }: { close(): void }) {
  const source = useSignal("");
  const depth = useSignal(USUAL_DEPTH);
  const status = useSignal("");
  const gathering = useSignal<Call<unknown> | undefined>(undefined);
  useEffect(() => () => gathering.value?.cancel(), []);

  async function merge() {
    const isLibrary = libraryChoices().some(([id]) => id === source.value);
    const from = isLibrary ? { library: source.value } : { collection: source.value || undefined };
    const call = start("gather", [from, line.value, depth.value || undefined], (count: number) => {
      status.value = t("gathering", { count });
    });
    gathering.value = call;
    try {
      const gathered = await call.result;
      status.value = gathered?.merged ? "" : t("nothingToMerge");
      if (!gathered?.merged) return;
      close();
      await mergeIn(gathered.save);
      if (gathered.skipped > 0) notify(t("leftOut", { count: gathered.skipped }));
    } catch (error) {
      status.value = explain(lang.value, error);
    } finally {
      gathering.value = undefined;
    }
  }

  const disabled = Boolean(gathering.value);
  return (
    <Dialog title={t("mergeGames")} close={close}>
      <Note>{t("mergeAbout")}</Note>
      <Select
        name="source"
        label={t("mergeFrom")}
        choices={[...collectionChoices(), ...libraryChoices()]}
        {...bound(source)}
      />
      <Select
        name="depth"
        label={t("mergeDepth")}
        choices={DEPTHS.map((count) => [count, count ? t("firstMoves", { count }) : t("allMoves")])}
        {...bound(depth)}
      />
      <p class="note" role="status">
        {status.value}
      </p>
      <Actions actions={[{ label: t("merge"), run: merge, primary: true, disabled }]} />
    </Dialog>
  );
}

export function openMerge() {
  showDialog((close) => <Merge close={close} />);
}
