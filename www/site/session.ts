import type { Lang } from "../lib/i18n";
import { playText, siteText as t } from "../locales/text";
import { levelName } from "../play/levels";
import { Match, type Opponent } from "../play/match";
import { winningSeat } from "../play/status";
import type { GameInput } from "../ui/host";
import { sideName } from "../view/names";
import type { ViewOptions } from "../view/scene";
import type { Game, Seat } from "../wasm/slim";
import type { Score, TabSave } from "./saves";

export function otherSeat(seat: Seat): Seat {
  return seat === "first" ? "second" : "first";
}

export function opponentName(lang: Lang, opponent: Opponent): string {
  if (opponent.kind !== "computer") return t(lang, "friend");
  return t(lang, "computerAt", { level: levelName(lang, opponent.level) });
}

export function scoreWith(earlier: Score, game: Game): Score {
  if (!game.status().result) return earlier;
  const key = winningSeat(game) ?? "draws";
  return { ...earlier, [key]: earlier[key] + 1 };
}

/** The Play screen's match, with its running score and its place in storage. */
export class Session {
  readonly match: Match;
  /** Whether the last attempt to save worked. */
  saved = true;

  constructor(
    game: Game,
    opponent: Opponent,
    private readonly earlier: Score,
    readonly place: TabSave,
  ) {
    this.match = new Match(game, opponent);
    this.match.listen(({ type }) => (type === "move" || type === "history") && this.save());
  }

  save() {
    const { game, opponent } = this.match;
    const saved = { game: game.save(), opponent, score: this.earlier, updated: Date.now() };
    this.saved = this.place.write(saved);
  }

  /** Counts this game only while it stands finished, so taking back a win takes back its point. */
  get score(): Score {
    return scoreWith(this.earlier, this.match.game);
  }

  colourOf(seat: Seat) {
    const details = this.match.game.details();
    return (["black", "white"] as const).find((colour) => details[colour] === seat);
  }

  nameOf(seat: Seat, { lang, look }: ViewOptions): string {
    const { opponent, game } = this.match;
    if (opponent.kind !== "human") {
      return seat === opponent.you ? t(lang, "you") : opponentName(lang, opponent);
    }
    const colour = this.colourOf(seat);
    const byColour = colour && look === "wood" && !game.options().swap2;
    return byColour ? sideName(lang, colour) : playText(lang, seat);
  }

  /** The game as the other screens take it. */
  describe(options: ViewOptions): GameInput {
    const { game, opponent } = this.match;
    const black = game.details().black ?? "first";
    const copy = game.copy();
    copy.tag = "";
    const save = copy.save();
    copy.free();
    return {
      save,
      black: this.nameOf(black, options),
      white: this.nameOf(otherSeat(black), options),
      you: opponent.kind === "human" ? undefined : this.colourOf(opponent.you),
      level: opponent.kind === "computer" ? opponent.level : undefined,
    };
  }
}
