// My games: all that this browser keeps, a folder at a time.
import { untracked, useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { lang, words } from "../../locales/text";
import { gamesVersion } from "../../store/games/client";
import { gamesInProgress } from "../../store/games/played";
import { Actions, Button } from "../../ui/button";
import { explain } from "../../ui/errors";
import { open, remember, type ScreenProps, setParams } from "../../ui/navigation";
import { lastBackupText, openBackup } from "./backup";
import { Folders, Heading, Pager, SelectionBar } from "./bars";
import { Finder } from "./finder";
import { ICONS } from "./icons";
import { GameRow, PlayingRow } from "./rows";
import * as state from "./state";

const t = words("games");

interface Input {
  /** A backup to restore at once. */
  restore?: Blob;
  /** The game that the user opened, and has come back from. */
  from?: string;
}

function Empty() {
  const counts = state.listing.value?.folders.counts;
  const folder = state.folder.value;
  const isSearch = state.isFiltered.value && Boolean(counts?.[folder]);
  const clear = () => state.want({ q: "", rule: "", result: "", notes: "" });
  const nothing = folder === "games" && !counts?.all ? "noGames" : "emptyPlace";
  return (
    <div class="games-empty">
      <p>{counts ? t(isSearch ? "noMatch" : nothing) : t("reading")}</p>
      {isSearch && counts?.[folder] !== counts?.all && (
        <Button label={t("searchAll")} run={() => state.want({ in: "all" })} />
      )}
      {isSearch && <Button label={t("clearFilters")} run={clear} />}
    </div>
  );
}

function List() {
  const { rows = [], from = 0, total = 0 } = state.listing.value ?? {};
  const isPlaying = state.folder.value === state.PLAYING;
  if (state.problem.value && !isPlaying) {
    return (
      <p class="warning" role="alert">
        {explain(lang.value, state.problem.value)}
      </p>
    );
  }
  // Rows have no keys, so that the row which takes a deleted one's place has its focus.
  const items = isPlaying
    ? gamesInProgress.value.flatMap((played) => <PlayingRow played={played} />)
    : rows.flatMap((row) => <GameRow row={row} />);
  if (items.length === 0) return <Empty />;
  return (
    <>
      {state.folder.value === "bin" && <p class="note">{t("binNote")}</p>}
      <ul class="games-list">{items}</ul>
      {!isPlaying && <Pager from={from} total={total} />}
    </>
  );
}

async function arrive({ params, data }: ScreenProps) {
  const { restore, from }: Input = data ?? {};
  const listed = state.enter(params);
  await Promise.resolve();
  // Coming back to this screen must not restore the same file again.
  remember({});
  if (restore) openBackup(restore);
  await listed;
  await new Promise(requestAnimationFrame);
  const row = from && document.querySelector<HTMLElement>(`[data-id="${CSS.escape(from)}"]`);
  if (!row) return;
  row.scrollIntoView({ block: "center" });
  row.focus({ preventScroll: true });
}

export default function Games(props: ScreenProps) {
  useMemo(() => untracked(() => arrive(props)), []);
  useSignalEffect(() => setParams(state.params.value));
  useSignalEffect(() => void (gamesVersion.value && untracked(state.refresh)));
  const counts = state.listing.value?.folders.counts;
  const hasFolders = state.folders.value.length > 1;
  const main = [
    { label: t("openFile"), icon: ICONS.open, run: () => open("open"), primary: true },
    { label: t("backup"), icon: ICONS.backup, run: () => openBackup() },
  ];
  return (
    <div class="page games">
      <div class="stack games-side">
        <Actions class="games-main" actions={main} />
        {hasFolders && <Folders />}
        <p class="note">{Boolean(counts?.all) && lastBackupText()}</p>
      </div>
      <div class="stack games-body">
        {state.folder.value !== state.PLAYING && Boolean(counts?.[state.folder.value]) && (
          <Finder />
        )}
        {counts && (hasFolders || Boolean(counts.all)) && <Heading />}
        {state.selection.value && <SelectionBar ids={[...state.selection.value]} />}
        <List />
      </div>
    </div>
  );
}
