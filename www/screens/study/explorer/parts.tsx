// What the Explorer's panes share.
import { lang, words } from "../../../locales/text";
import { Actions } from "../../../ui/button";
import { explain } from "../../../ui/errors";
import type { Choice } from "../../../ui/fields";
import { nameOfCollection, nameOfGame } from "../../games/describe";
import { Note } from "../parts";
import { sideChoices } from "../words";
import { drill, endDrill, startDrill, stepDrill } from "./drill";
import type { LookUp } from "./look-up";
import { folders, otherLibraries } from "./state";

export const t = words("explorer");

/** My games, whose value is empty, and then each collection. */
export function collectionChoices(): Choice<string>[] {
  const collections = folders.value?.collections ?? [];
  return [
    ["", t("allGames")],
    ...collections.map((each) => [each.id, nameOfCollection(each)] as const),
  ];
}

export function libraryChoices(): Choice<string>[] {
  return otherLibraries.value.map((row) => [row.id, nameOfGame(row)]);
}

/** How far indexing is, or why it failed. */
export function IndexState({ of }: { of: Pick<LookUp<unknown>, "failure" | "indexing"> }) {
  const share = of.indexing.value?.share;
  if (of.failure.value) {
    return (
      <p class="note bad" role="alert">
        {explain(lang.value, of.failure.value)}
      </p>
    );
  }
  return share === undefined ? null : (
    <label class="note">
      {t("indexing")}
      <progress value={share} />
    </label>
  );
}

export function Comments({ texts }: { texts: string[] }) {
  return texts.map((text) => (
    <p key={text} class="explorer-comment">
      {text}
    </p>
  ));
}

/** The buttons that start a drill, or those that go on with it. */
export function DrillControls({ isReady, about }: { isReady: boolean; about?: string }) {
  const shown = drill.value?.shown;
  const starts = sideChoices().map(([side, name]) => ({
    label: t("drillAs", { side: name }),
    run: () => startDrill(side),
    disabled: !isReady || Boolean(drill.value),
  }));
  const goesOn = shown?.state === "line-learnt" || shown?.state === "line-missed";
  const next = { label: t("nextLine"), run: () => stepDrill({ kind: "next-line" }), primary: true };
  const count = shown && t("drillCount", { learnt: shown.cleanLines, missed: shown.missed.length });
  const note = count ?? about;
  return (
    <>
      <Actions
        actions={shown ? [goesOn && next, { label: t("endDrill"), run: endDrill }] : starts}
      />
      {note && <Note>{note}</Note>}
      <Comments texts={shown?.comments ?? []} />
    </>
  );
}
