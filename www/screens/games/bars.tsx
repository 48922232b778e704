// The folders of My games, the buttons for the one that is shown, and its pages.
import { useEffect, useRef } from "preact/hooks";
import { words } from "../../locales/text";
import { Actions, Button, type MaybeAction } from "../../ui/button";
import { bringBack, isAllSelected, removeCollection, selectAllOrNone, toBin } from "./actions";
import { counted } from "./describe";
import { askEmptyBin, askErase, askMove, askRename, showExport } from "./dialogs";
import { ICONS } from "./icons";
import {
  collection,
  folder,
  folders,
  isFiltered,
  listing,
  PAGE_SIZE,
  PLAYING,
  selection,
  want,
} from "./state";

const t = words("games");

export function Folders() {
  const current = useRef<HTMLButtonElement>(null);
  useEffect(
    () => current.current?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [folder.value],
  );
  return (
    <fieldset class="games-places" aria-label={t("places")}>
      {folders.value.map(({ id, name, count }) => (
        <button
          key={id}
          ref={id === folder.value ? current : undefined}
          type="button"
          title={name}
          aria-current={id === folder.value || undefined}
          onClick={() => want({ in: id, sort: undefined })}
        >
          <span>{name}</span>
          <small>{counted(count).number}</small>
        </button>
      ))}
    </fieldset>
  );
}

function folderActions(total: number): MaybeAction[] {
  const select = (value?: Set<string>) => Object.assign(selection, { value });
  if (selection.value) {
    return [
      { label: t(isAllSelected() ? "selectNone" : "selectAll"), run: selectAllOrNone },
      { label: t("done"), run: () => select(undefined) },
    ];
  }
  const shown = collection.value;
  return [
    total > 0 && { label: t("select"), run: () => select(new Set()) },
    shown && { label: t("rename"), run: () => askRename(shown) },
    shown && { label: t("deleteCollection"), run: () => removeCollection(shown) },
    folder.value === "bin" && total > 0 && { label: t("emptyBin"), run: askEmptyBin },
  ];
}

export function Heading() {
  const { name, count = 0 } = folders.value.find(({ id }) => id === folder.value) ?? {};
  const isPlaying = folder.value === PLAYING;
  const total = isPlaying ? count : (listing.value?.total ?? 0);
  const sum = t(isFiltered.value && !isPlaying ? "matches" : "total", counted(total));
  return (
    <div class="games-heading">
      <div>
        <h2>{name}</h2>
        <p class="note" role="status">
          {selection.value ? t("selected", counted(selection.value.size)) : sum}
        </p>
      </div>
      {!isPlaying && <Actions class="games-buttons" actions={folderActions(total)} />}
    </div>
  );
}

export function SelectionBar({ ids }: { ids: string[] }) {
  const action = (
    label: string,
    icon: string,
    run: (ids: string[]) => unknown,
    destructive = false,
  ) => {
    return { label, icon, destructive, run: () => run(ids), disabled: ids.length === 0 };
  };
  const isBin = folder.value === "bin";
  const actions = [
    isBin ? action(t("bringBack"), ICONS.undo, bringBack) : action(t("move"), ICONS.move, askMove),
    action(t("export"), ICONS.backup, showExport),
    action(t(isBin ? "erase" : "delete"), ICONS.bin, isBin ? askErase : toBin, true),
  ];
  return <Actions class="tools games-selected" actions={actions} />;
}

/** A long list comes a page at a time, so that its length costs nothing. */
export function Pager({ from, total }: { from: number; total: number }) {
  const [page, pages] = [from / PAGE_SIZE + 1, Math.ceil(total / PAGE_SIZE)];
  const turnTo = async (number: number) => {
    await want({ page: number > 1 ? `${number}` : "" });
    document.querySelector(".games-heading")?.scrollIntoView({ block: "nearest" });
  };
  if (pages < 2) return null;
  return (
    <fieldset class="games-pager" aria-label={t("pages")}>
      <Button
        label={t("previousPage")}
        symbol="‹"
        disabled={page <= 1}
        run={() => turnTo(page - 1)}
      />
      <input
        type="number"
        name="page"
        aria-label={t("page")}
        min={1}
        max={pages}
        value={page}
        onChange={({ currentTarget }) => turnTo(currentTarget.valueAsNumber || 1)}
      />
      <span>{t("pageCount", counted(pages))}</span>
      <Button
        label={t("nextPage")}
        symbol="›"
        disabled={page >= pages}
        run={() => turnTo(page + 1)}
      />
    </fieldset>
  );
}
