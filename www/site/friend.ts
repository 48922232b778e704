// A game with a distant friend. Each link holds the whole game, and its tag says which game that is
// and whom the link is for: `friend:<id>.<round>:<seat>`.
import { h } from "../lib/dom";
import { siteText as t } from "../locales/text";
import { openDialog } from "../ui/dialog";
import { Game, type Seat } from "../wasm/slim";
import { copyField, linkTo } from "./dialogs/share";
import { inspect, NO_SCORE, readSaved, type Score } from "./saves";
import { otherSeat, scoreWith } from "./session";
import type { Site } from "./site";

export async function sendLink(site: Site) {
  const { session, match, lang } = site;
  const { opponent, game } = match;
  if (opponent.kind !== "link") return;
  const outgoing = game.copy();
  outgoing.tag = `friend:${session.place.id}:${otherSeat(opponent.you)}`;
  const url = linkTo(outgoing);
  outgoing.free();
  const { step } = game.details();

  try {
    await navigator.share({ text: t(lang, "invitation"), url });
  } catch (error) {
    if ((error as Error).name === "AbortError") return;
    try {
      await navigator.clipboard.writeText(url);
      site.notify(t(lang, "linkCopied"));
    } catch {
      openDialog(lang, t(lang, "send"), copyField(lang, t(lang, "copyYourself"), url, 3));
    }
  }
  if (site.session === session) match.setOpponent({ ...opponent, shared: step });
}

/** Both friends derive the same id, so it is one game even if both press Rematch. */
export function rematch(site: Site) {
  const { session, match } = site;
  if (match.opponent.kind !== "link") return;
  const id = session.place.id.replace(/\d+$/, (round) => `${Number(round) + 1}`);
  const begun = readSaved(id);
  if (begun) return site.resume(begun);
  const opponent = { kind: "link", you: otherSeat(match.opponent.you), shared: 0 } as const;
  site.begin(new Game(match.game.options()), opponent, { id, score: swapped(session.score) });
}

function swapped({ first, second, draws }: Score): Score {
  return { first: second, second: first, draws };
}

/** Whether any step after `from` was this seat's to take. */
function actsFor(game: Game, seat: Seat, from: number): boolean {
  const { step: end } = game.details();
  let found = false;
  for (let step = from; step < end; step++) {
    game.seek(step);
    found ||= game.details().seat === seat;
  }
  game.seek(end);
  return found;
}

/** Opens a friend's link. Returns false if the link is of another kind. */
export function openFriendLink(site: Site, game: Game): boolean {
  const [, id, seat] = game.tag.match(/^friend:(\w{1,20}\.\d{1,6}):(first|second)$/) ?? [];
  if (!id) return false;
  const { lang } = site;
  const saved = readSaved(id);
  const you = saved?.opponent.kind === "link" ? saved.opponent.you : (seat as Seat);
  game.tag = "";
  const accept = () => {
    const opponent = { kind: "link", you, shared: game.details().step } as const;
    site.begin(game, opponent, { id, score: saved?.score ?? scoreBefore(id) });
    if (site.match.over) site.gameEnded();
  };
  if (!saved) {
    accept();
    return true;
  }

  const comparison = inspect(saved, (mine) => game.compare(mine));
  const known = inspect(saved, (mine) => mine.details().step);
  if (comparison.relation === "continues" && !actsFor(game, you, known)) {
    accept();
    return true;
  }
  site.resume(saved);
  if (comparison.relation === "older") site.warn(t(lang, "olderLink"));
  else if (comparison.relation === "same") {
    if (seat !== you) site.notify(t(lang, "ownLink"));
  } else if (comparison.relation === "rewrites") {
    question(site, t(lang, "rewrites", { number: comparison.number }), accept);
  } else {
    question(
      site,
      t(lang, comparison.relation === "unrelated" ? "unrelated" : "playsForYou"),
      accept,
    );
  }
  return true;
}

/** The running score, when a rematch arrives from the friend. */
function scoreBefore(id: string): Score {
  const before = readSaved(id.replace(/\d+$/, (round) => `${Number(round) - 1}`));
  return before ? swapped(inspect(before, (game) => scoreWith(before.score, game))) : NO_SCORE;
}

function question({ lang }: Site, text: string, accept: () => void) {
  const answer = (label: string, run?: () => void) => {
    const onclick = () => {
      dialog.close();
      run?.();
    };
    return h(
      "button",
      { type: "button", class: !run && "primary", autofocus: !run, onclick },
      label,
    );
  };
  const dialog = openDialog(
    lang,
    t(lang, "linkDiffers"),
    h("p", {}, text),
    h("div", { class: "actions" }, answer(t(lang, "useLink"), accept), answer(t(lang, "keepMine"))),
  );
}
