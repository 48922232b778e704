// The line under the status: a swap, a rule when it first matters, the opening, or a greeting.
import { signal } from "@preact/signals";
import { lang, words } from "../../locales/text";
import { openingTitle } from "../../play/lists";
import type { Match } from "../../play/match";
import { shownTips } from "../../store/things/play";
import { sideName } from "../../view/names";
import type { Colour } from "../../view/scene";
import type { Seat, SessionEvent } from "../../wasm/play";
import { playerName } from "./describe";
import { currentId } from "./keeping";
import { boardOptions } from "./state";

const t = words("site");

/** For how many moves a rule's own line stays, and the opening's name. */
const RULE_MOVES = 8;
const NAME_MOVES = 10;

/** The colour that the opponent has taken, until the user has answered. */
const taken = signal<{ seat: Seat; colour: Colour } | undefined>(undefined);

export function noteChoice({ view }: Match, event?: SessionEvent) {
  if (event?.type === "chose" && (event.choice === "black" || event.choice === "white")) {
    const isOpponent = view.you && event.seat !== view.you;
    taken.value = isOpponent ? { seat: event.seat, colour: event.choice } : undefined;
    return;
  }
  const isTheirMove = event?.type === "moved" && event.colour === taken.value?.colour;
  if (!isTheirMove && event?.type !== "noted") taken.value = undefined;
}

/** What a newcomer might want explained here, the most pressing first. Not all have words. */
function topics({ game, view, yourTurn }: Match): (string | false)[] {
  const { rule, opening } = game.options();
  return [
    yourTurn && `${opening}-${view.opening?.step}`,
    yourTurn && !boardOptions.value.hideForbidden && game.forbidden().length > 0 && "foul",
    !view.opening && game.status().moves < RULE_MOVES && rule,
  ];
}

/** A tip is shown in one game only. */
function tipFor(shown: Match): string | undefined {
  const tips = topics(shown)
    .map((topic) => `tip-${topic}`)
    .filter((name) => t.has(name));
  if (tips.length === 0) return undefined;
  const [games, id] = [shownTips.peek(), currentId()];
  const tip = tips.find((each) => (games[each] ?? id) === id);
  // A game that is left before its first move uses up no tip.
  if (tip && !games[tip] && shown.view.unfinished) shownTips.set({ ...games, [tip]: id });
  return tip && t(tip);
}

export function aside(shown: Match): string {
  const { game, view } = shown;
  const { draws } = view.score;
  if (shown.over) return draws ? t("draws", { count: draws }) : "";
  if (shown.remark) return "";
  const taker = view.players.find(({ seat }) => seat === taken.value?.seat);
  if (taker) {
    const side = sideName(lang.value, taker.colour, boardOptions.value.look);
    return t("tookSide", { player: playerName(shown, taker), side });
  }
  const tip = tipFor(shown);
  if (tip) return tip;
  const { moves } = game.status();
  const name = moves <= NAME_MOVES && openingTitle(lang.value, game.details().named);
  if (name) return t("namedOpening", { name });
  const greeting = `says${view.strength === null ? view.level : "Even"}`;
  return moves < 2 && !view.opening && t.has(greeting) ? t(greeting) : "";
}
