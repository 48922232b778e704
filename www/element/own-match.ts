// An embed's `mode="play"`: a match of its own, in the same session as the site's.
import { signal } from "@preact/signals";
import { weightsAreMissing } from "../engine/client";
import { wordsIn } from "../locales/text";
import { lists } from "../play/lists";
import { Match } from "../play/match";
import type { MaybeAction } from "../ui/button";
import type { Colour, Scene } from "../view/scene";
import { type Game, type Seat, Session } from "../wasm/play";
import { readChoice, text } from "./attributes";
import type { EmbedStage } from "./mode";
import { PlayMode } from "./play-mode";
import type { SavedGame } from "./saving";

const playText = wordsIn("play");
const t = wordsIn("embed");

/** Against the computer the reader takes the seat that has the colour `you` at the `start`, whatever
 * has been swapped since, or else `usualSeat`. */
function sessionFor(element: Element, start: Game, game: Game, usualSeat: Seat): Session {
  const opponent = readChoice(element, "opponent", ["human", "computer"]) ?? "human";
  const { levels, firstLevel } = lists();
  const level = Number(readChoice(element, "level", levels.map(String)) ?? firstLevel);
  const human = { opponent: { kind: "human" } } as const;
  if (opponent === "human") return new Session(game, human);
  const { players } = new Session(start, human).view();
  const named = players.find(({ colour }) => colour === text(element, "you"));
  return new Session(game, {
    opponent: { kind: "computer", you: named?.seat ?? usualSeat, level },
  });
}

export class OwnMatch extends PlayMode {
  private readonly isSafe = signal(true);

  constructor(
    private readonly element: Element,
    protected override readonly stage: EmbedStage,
    private readonly start: Game,
    saved?: SavedGame,
  ) {
    const { seat } = start.details();
    const match = new Match(sessionFor(element, start, saved?.game ?? start, seat));
    super(stage, match, () => match.replace(sessionFor(element, start, start, seat)));
    match.listen(async () => {
      if (saved) this.isSafe.value = await saved.write(match.game);
    });
  }

  adjust() {
    const { view, game } = this.match;
    const next = sessionFor(this.element, this.start, game, view.you ?? game.details().seat);
    const { level, you } = next.view();
    if (level !== view.level || you !== view.you) this.match.replace(next);
  }

  /** In an opening, the player who holds a colour may have to place stones of both. */
  isTurnOf(colour: Colour): boolean {
    const { you, players } = this.match.view;
    // Against the computer the session itself keeps the reader to one seat, through any swap.
    return you !== null || players.some((player) => player.toAct && player.colour === colour);
  }

  protected override scene(): Scene {
    return { ...super.scene(), markup: this.game.lesson().markup };
  }

  /** A choice or a pass is a move, which only the side to move may make. */
  protected override turnActions(): MaybeAction[] {
    return this.stage.isReadersTurn() ? super.turnActions() : [];
  }

  override render() {
    const { lang } = this.stage.view.options;
    const lacksWeights = weightsAreMissing() && this.match.view.level !== null;
    const remarks = [
      !this.isSafe.value && t(lang, "notSaved"),
      lacksWeights && playText(lang, "noWeights"),
    ];
    this.stage.remark = remarks.filter(Boolean).join(" ");
    super.render();
  }
}
