// Opens the link that the page was given.
import { lang, words } from "../locales/text";
import { openLiveLink } from "../screens/live/entry";
import { begin, bookmark, currentId } from "../screens/play/keeping";
import { dropLinkNotices, linkNotices, warnOfLink } from "../screens/play/state";
import { explain } from "../ui/errors";
import { open } from "../ui/navigation";
import { notify, onDemand } from "../ui/notice";
import { Game, Session } from "../wasm/play";

const t = words("site");

export async function openLink(fragment: string) {
  dropLinkNotices();
  if (openLiveLink(fragment)) return;
  let game: Game;
  try {
    game = Game.fromLink(fragment);
  } catch (error) {
    return warnOfLink(explain(lang.value, error));
  }
  const purpose = game.takePurpose();
  if (purpose?.kind === "puzzle" && purpose.goal !== "tree") {
    const params = { link: game.link(), goal: purpose.goal };
    return open("puzzles", { params }, { replace: true });
  }

  const before = bookmark();
  if (purpose?.kind === "friend") {
    const byLink = import("../screens/live/by-link");
    await onDemand(byLink, ({ openFriendLink }) => openFriendLink(fragment, purpose));
  } else {
    begin(new Session(game, { opponent: { kind: "human" } }));
  }
  // The rounds of a series differ only after the dot.
  const isSameSeries = before.id.split(".")[0] === currentId().split(".")[0];
  if (!before.inProgress || isSameSeries) return;
  const back = { label: t("backToMine"), run: before.goBack };
  // For a game that could not be saved, this is the only way back.
  if (before.isKept()) linkNotices.push(notify(t("linkOpened"), back));
  else warnOfLink(t("linkOpened"), back);
}
