// What the Play screen says about a live game.
import type { Lang } from "../../lib/i18n";
import { playText, liveText as t } from "../../locales/text";
import type { PlayerNote, PlayHost, Status } from "../../play/host";
import type { Seat, SessionView } from "../../wasm/play";
import type { LiveView, Passing } from "./live-game";

function nameAt(lang: Lang, { players }: SessionView, seat: Seat): string {
  const { name, role } = players[seat === "first" ? 0 : 1];
  return name || playText(lang, role === "player" ? seat : `role-${role}`);
}

function friendsName(lang: Lang, view: SessionView): string {
  return nameAt(lang, view, view.you === "first" ? "second" : "first");
}

export function presenceNote(lang: Lang, live: LiveView, seat: Seat): PlayerNote | undefined {
  const presence = live.presence[seat === "first" ? 0 : 1];
  const isUntold = presence === "unknown" || (presence === "you" && !live.outage);
  if (live.isElsewhere || isUntold) return undefined;
  const state = presence === "you" ? "offline" : presence;
  return { text: t(lang, `presence-${state}`), class: `presence ${state}` };
}

function passingText(lang: Lang, view: SessionView, passing: Passing): string {
  if (typeof passing === "string") return t(lang, passing, { name: friendsName(lang, view) });
  const phrase = t(lang, `phrase-${passing.phrase}`);
  return t(lang, "said", { name: nameAt(lang, view, passing.seat), phrase });
}

function connectionText(lang: Lang, { online, outage, unsent }: LiveView): string | undefined {
  if (online) return undefined;
  if (!outage) return t(lang, "connecting");
  if (outage !== "unreachable") return t(lang, outage);
  return t(lang, unsent ? "offlineUnsent" : "offline");
}

function proposalText(lang: Lang, view: SessionView): string | undefined {
  if (!view.proposal) return undefined;
  const { kind, by } = view.proposal;
  if (by === view.you) return t(lang, `you-${kind}`);
  return t(lang, `they-${kind}`, { name: nameAt(lang, view, by) });
}

function stageText({ lang, match }: PlayHost, { stage, presence }: LiveView): string | undefined {
  if (stage === "playing" && presence.includes("away") && !match.over) {
    return t(lang, "isAway", { name: friendsName(lang, match.view) });
  }
  if (stage === "inviting") return match.yourTurn ? t(lang, "mayBegin") : undefined;
  return stage === "watching" || stage === "seat-taken" ? t(lang, stage) : undefined;
}

export function statusOf(host: PlayHost, live: LiveView): Status {
  const { lang, match } = host;
  const { view } = match;
  if (live.isElsewhere) {
    const text = t(lang, "elsewhere");
    return match.over ? { detail: text } : { text };
  }
  const { passing, trouble } = live;
  const proposal = proposalText(lang, view);
  const isAsked = match.can("accept") && !match.over;
  const details = [
    trouble && t(lang, `trouble-${trouble}`),
    connectionText(lang, live),
    !live.isStored && t(lang, "notStored"),
    typeof passing === "object" && passingText(lang, view, passing),
    !isAsked && proposal,
    passing && passingText(lang, view, passing),
    stageText(host, live),
  ];
  const detail = details.find(Boolean) || undefined;
  if (isAsked) return { text: proposal, detail };
  const isInviting = live.stage === "inviting" && !match.remark && !match.over;
  return { text: isInviting ? t(lang, "inviting") : undefined, detail };
}
