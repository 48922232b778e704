// What the Play screen says about a live game.
import { words } from "../../locales/text";
import type { Seat, SessionView } from "../../wasm/play";
import type { PlayerNote, Status } from "../play/companion";
import { match } from "../play/keeping";
import type { LiveGame, LiveView, Passing } from "./live-game";

const t = words("live");
const playWords = words("play");

function nameAt({ players }: SessionView, seat: Seat): string {
  const { name, role } = players[seat === "first" ? 0 : 1];
  return name || playWords(role === "player" ? seat : `role-${role}`);
}

export function friendsName(view: SessionView): string {
  return nameAt(view, view.you === "first" ? "second" : "first");
}

export function presenceNote(game: LiveGame, seat: Seat): PlayerNote | undefined {
  const presence = game.view.value?.presence[seat === "first" ? 0 : 1] ?? "unknown";
  const isUntold = presence === "unknown" || (presence === "you" && !game.outage);
  if (game.isElsewhere || isUntold) return undefined;
  const state = presence === "you" ? "offline" : presence;
  return { text: t(`presence-${state}`), class: `presence ${state}` };
}

function passingText(view: SessionView, passing: Passing): string {
  if (passing === "joined") return t(passing, { name: friendsName(view) });
  return t("said", { name: nameAt(view, passing.seat), phrase: t(`phrase-${passing.phrase}`) });
}

function connectionText({ outage }: LiveGame, { online, unsent }: LiveView): string | undefined {
  if (online) return undefined;
  if (!outage) return t("connecting");
  if (outage !== "unreachable") return t(outage);
  return t(unsent ? "offlineUnsent" : "offline");
}

function proposalText(view: SessionView): string | undefined {
  if (!view.proposal) return undefined;
  const { kind, by } = view.proposal;
  return by === view.you ? t(`you-${kind}`) : t(`they-${kind}`, { name: nameAt(view, by) });
}

function stageText(view: SessionView, { stage, presence }: LiveView): string | undefined {
  if (stage === "playing" && presence.includes("away") && !view.ending) {
    return t("isAway", { name: friendsName(view) });
  }
  if (stage === "inviting") return view.awaits.kind === "you" ? t("mayBegin") : undefined;
  return stage === "watching" || stage === "seat-taken" ? t(stage) : undefined;
}

export function statusOf(game: LiveGame): Status | undefined {
  const { view, remark, over } = match.value;
  const live = game.view.value;
  if (game.isElsewhere) return over ? { detail: t("elsewhere") } : { text: t("elsewhere") };
  if (!live) return undefined;
  const { trouble, waitsFor, wasTooLate, wasDeclined } = live;
  const passing = game.passing.value;
  const name = friendsName(view);
  const proposal = proposalText(view);
  const isAsked = view.actions.includes("accept") && !over;
  const details = [
    trouble && t(`trouble-${trouble}`),
    connectionText(game, live),
    typeof passing === "object" && passingText(view, passing),
    waitsFor && waitsFor !== "relay" && t(`wait-${waitsFor}`),
    !isAsked && proposal,
    wasDeclined && t("declined", { name }),
    wasTooLate && t("tooLate"),
    passing && passingText(view, passing),
    stageText(view, live),
  ];
  const detail = details.find(Boolean) || undefined;
  if (waitsFor && waitsFor !== "grace" && waitsFor !== "arrival") {
    return { text: t("confirming"), detail };
  }
  if (isAsked) return { text: proposal, detail };
  return { text: live.stage === "inviting" && !remark ? t("inviting") : undefined, detail };
}
