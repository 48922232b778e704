// The games that can be resumed, those with a friend first and sorted by whose turn it is.
import { useState } from "preact/hooks";
import { lang, words } from "../../../locales/text";
import { Button } from "../../../ui/button";
import { showDialog } from "../../../ui/dialogs";
import { Dialog } from "../../../ui/modal";
import { goToPlay } from "../../../ui/navigation";
import { boardOf, Thumbnail } from "../../../ui/thumbnail";
import type { SessionView } from "../../../wasm/play";
import { describeRules, opponentName } from "../describe";
import { currentId, discard, type GameInProgress, inProgress, resume } from "../keeping";

const t = words("dialogs");
const siteWords = words("site");
const keepingWords = words("keeping");

const GROUPS = ["yours", "unsent", "theirs", "unfinished", "finished"] as const;
const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;

type Listed = GameInProgress & { view: SessionView };

function groupOf({ sharedId, awaits }: SessionView): (typeof GROUPS)[number] {
  if (!sharedId) return "unfinished";
  if (awaits.kind === "you") return "yours";
  if (awaits.kind === "sending") return "unsent";
  return awaits.kind === "nothing" ? "finished" : "theirs";
}

function titleOf({ id, view }: Listed): string {
  const names = view.players.map(({ name }) => name);
  const pair = names.every(Boolean) ? names.join(" – ") : t("human");
  const who = view.you ? opponentName(view) : pair;
  // Both friends see the same letters, which tell their games apart.
  return view.sharedId ? `${who} · ${id.slice(0, 3).toUpperCase()}` : who;
}

function Row(listed: Listed) {
  const { id, updated, session, view } = listed;
  const [removal, setRemoval] = useState<{ undo(): void }>();
  const game = session.game();
  const title = titleOf(listed);
  const { first, second } = view.score;
  const facts = [
    first + second > 0 && keepingWords("series", { first, second }),
    describeRules(game),
    t("moves", { count: game.status().moves }),
    new Date(updated).toLocaleString(lang.value, WHEN),
  ];
  const goOn = () => {
    resume(id);
    goToPlay();
  };
  const bringBack = () => {
    removal?.undo();
    setRemoval(undefined);
  };
  const remove = { label: `${t("remove")}: ${title}`, symbol: "×", class: "icon" };
  return (
    <li>
      <button type="button" hidden={Boolean(removal)} onClick={goOn}>
        <Thumbnail board={boardOf(game)} />
        <b>{title}</b>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </button>
      {removal ? (
        <Button label={t("restore")} run={bringBack} />
      ) : (
        id !== currentId() && <Button {...remove} run={() => setRemoval({ undo: discard(id) })} />
      )}
    </li>
  );
}

/** The list is as it was when it appeared, so that a deleted game's row stays to bring it back. */
export function SavedGames({ withCurrent }: { withCurrent: boolean }) {
  const [games] = useState(() =>
    inProgress()
      .map((game) => ({ ...game, view: game.session.view() }))
      .filter(({ id, view }) => withCurrent || view.sharedId || id !== currentId()),
  );
  if (games.length === 0) return withCurrent && <p>{t("noGames")}</p>;
  return GROUPS.map((group) => {
    const rows = games.filter(({ view }) => groupOf(view) === group);
    if (rows.length === 0) return null;
    return (
      <section class="saved">
        <h3>{t(group)}</h3>
        <ul class="menu">
          {rows.map((listed) => (
            <Row key={listed.id} {...listed} />
          ))}
        </ul>
      </section>
    );
  });
}

export function openSavedGames() {
  showDialog((close) => (
    <Dialog title={siteWords("inProgress")} close={close}>
      <SavedGames withCurrent />
    </Dialog>
  ));
}
