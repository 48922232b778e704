// A game with a distant friend, by a link for every move. The session judges each link.
import { h } from "../lib/dom";
import { siteText, liveText as t } from "../locales/text";
import { linkToSend } from "../play/actions";
import { Match } from "../play/match";
import { resultText } from "../play/status";
import { addressOf, copyField } from "../ui/copy-field";
import { openDialog } from "../ui/dialog";
import { type Invitation, type Refusal, Session } from "../wasm/play";
import type { Shell } from "./shell";

export async function sendLink(site: Shell) {
  const { match, lang } = site;
  const link = linkToSend(match);
  if (!link) return;
  const url = addressOf(link);
  try {
    await navigator.share({ text: t(lang, match.over ? "resultLink" : "moveLink"), url });
  } catch (error) {
    if ((error as Error).name === "AbortError") return;
    try {
      await navigator.clipboard.writeText(url);
      site.notify(t(lang, "linkCopied"));
    } catch {
      openDialog(lang, siteText(lang, "send"), copyField(lang, t(lang, "copyYourself"), url, 3));
    }
  }
  match.act({ send: link });
}

/** Returns the refusal, if the link is not this game and the friend's own steps. */
function receive(session: Session, link: string): Refusal | undefined {
  const friend = session.view().you === "first" ? "second" : "first";
  return session.apply(friend, { receive: link }, Date.now());
}

/** Takes in the end of an earlier round. Returns how it went, if that is news. */
function catchUp(site: Shell, id: string, link: string): string | undefined {
  const session = site.keeping.find(id);
  if (!session || session.view().ending || receive(session, link)) return undefined;
  site.keeping.update(id, session);
  return resultText(new Match(session), site.viewOptions(session.game().options()));
}

export function openFriendLink(site: Shell, link: string, invitation: Invitation) {
  const { series, round, previous } = invitation;
  const result = previous && catchUp(site, `${series}.${round - 1}`, previous);
  openRound(site, link, invitation);
  // It is the only sight of that result, so it stays until the next link.
  if (result) site.warnOfLink(t(site.lang, "lastRound", { result }));
}

function openRound(site: Shell, link: string, { series, round }: Invitation) {
  const { lang } = site;
  const idOf = (round: number) => `${series}.${round}`;
  let latest = round;
  while (site.keeping.find(idOf(latest + 1))) latest++;
  const saved = site.keeping.find(idOf(latest));
  if (saved && latest > round) {
    catchUp(site, idOf(round), link);
    site.resume(idOf(latest));
    return site.warnOfLink(t(lang, "older-link"));
  }

  const session = saved ?? Session.invited(link, site.keeping.find(idOf(round - 1))?.save());
  if (!session) return;
  const wasOver = Boolean(session.view().ending);
  const show = () => {
    site.begin(session);
    if (site.match.over && !wasOver) site.gameEnded();
  };
  const refusal = receive(session, link);
  if (!refusal) return show();
  if (saved) site.resume(idOf(latest));
  if (refusal.code === "older-link") return site.warnOfLink(t(lang, refusal.code));
  if (refusal.code === "own-link") return site.notify(t(lang, refusal.code));
  const reason = t.has(lang, refusal.code) ? refusal.code : "unrelated";
  question(site, t(lang, reason, { number: "number" in refusal ? refusal.number : 0 }), () => {
    session.apply(session.view().you ?? "first", { adopt: link }, Date.now());
    show();
  });
}

function question({ lang }: Shell, text: string, accept: () => void) {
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
