// What the Explorer's panes share.
import { lang, words } from "../../../locales/text";
import { explain } from "../../../ui/errors";
import type { Choice } from "../../../ui/fields";
import { nameOfCollection, nameOfGame } from "../../games/describe";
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
