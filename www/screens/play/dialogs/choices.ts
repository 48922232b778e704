// What the New game dialog asks, and the game that its answers come to.
import { startJob } from "../../../engine/client";
import { codedError, codeOf } from "../../../lib/errors";
import { lang, words } from "../../../locales/text";
import { lists } from "../../../play/lists";
import { randomId } from "../../../store/ids";
import { newGameChoices } from "../../../store/things/play";
import { explain } from "../../../ui/errors";
import { goToPlay } from "../../../ui/navigation";
import { usualRule } from "../../../ui/settings";
import type { GameOptions, Opening, Opponent, Rule, Seat, TimeControl } from "../../../wasm/play";
import { Game, Session } from "../../../wasm/play";
import { inviteFriend } from "../../live/entry";
import { begin, match } from "../keeping";
import { computerOpponent, levelToKeep, readLevel, usualLevel } from "../opponents";

const t = words("dialogs");
const LARGEST = 2 ** 32 - 1;

export const PRESETS = {
  gomoku: { rule: "freestyle" },
  standard: { rule: "standard" },
  renju: { rule: "renju" },
  omok: { rule: "omok" },
  caro: { rule: "caro" },
  big: { width: 20, height: 20 },
  mini: { width: 5, height: 5 },
  tictactoe: { width: 3, height: 3, k: 3 },
  custom: {},
} satisfies Record<string, GameOptions>;
export type Preset = keyof typeof PRESETS;

/** For each of a clock's figures, the field that gives it and that field's unit in milliseconds. */
export const CLOCK_FIELDS = {
  baseMs: { name: "minutes", unit: 60_000 },
  incrementMs: { name: "increment", unit: 1000 },
  moveMs: { name: "seconds", unit: 1000 },
} as const;
export type ClockFigure = keyof typeof CLOCK_FIELDS;

const FIRST_TIME = {
  opponent: "computer",
  /** A number, or "even". */
  level: "",
  you: "first",
  firstName: "",
  secondName: "",
  preset: "gomoku",
  width: "15",
  height: "15",
  k: "5",
  rule: "freestyle",
  /** Under Caro, whether six or more wins too. */
  overline: "",
  opening: "",
  /** Empty, "balanced", or a named opening's code. */
  from: "",
  clock: "",
  minutes: "5",
  increment: "3",
  seconds: "30",
};
/** The form's fields, as text. */
export type Choices = typeof FIRST_TIME;

/** The game of the user's own country comes first. */
export function presets(): Preset[] {
  const all = Object.keys(PRESETS) as Preset[];
  const isUsual = (preset: Preset) =>
    (PRESETS[preset] as GameOptions).rule === usualRule(lang.value);
  return [...all.filter(isUsual), ...all.filter((preset) => !isUsual(preset))];
}

export function lastChoices(): Choices {
  const last = { ...FIRST_TIME, preset: presets()[0] ?? "", ...newGameChoices.value };
  // The ladder may have led to another level since.
  return { ...last, level: `${usualLevel(match.value.view)}` };
}

export function gameOptions(choices: Choices): GameOptions {
  const { preset, width, height, k, rule, overline } = choices;
  const opening = (choices.opening || null) as Opening | null;
  if (preset === "caro" && overline) return { rule: "caro-overline", opening };
  if (preset !== "custom") return { ...PRESETS[preset as Preset], opening };
  const board = { width: Number(width), height: Number(height), k: Number(k) };
  return { ...board, rule: rule as Rule, opening };
}

/** The least and the most of a figure, in its field's unit. */
export function clockRange(figure: ClockFigure) {
  const [min, max] = lists().clockLimits[figure].map((ms) => ms / CLOCK_FIELDS[figure].unit);
  return { min: min ?? 0, max: max ?? 0 };
}

/** A game by link has no clock. */
function clockOf(choices: Choices): TimeControl | null {
  const read = (figure: ClockFigure) => {
    const { name, unit } = CLOCK_FIELDS[figure];
    // Rust takes whole numbers of 32 bits, and says which is out of its limits.
    const ms = Math.round(Number(choices[name]) * unit);
    return ms >= 0 && ms <= LARGEST ? ms : LARGEST;
  };
  if (!choices.clock || choices.opponent === "link") return null;
  if (choices.clock === "per-move") return { kind: "per-move", moveMs: read("moveMs") };
  return { kind: "increment", baseMs: read("baseMs"), incrementMs: read("incrementMs") };
}

function opponentOf({ opponent, level, you }: Choices): Opponent {
  const seat = you as Seat;
  if (opponent === "computer") return computerOpponent(readLevel(level), seat);
  if (opponent !== "link") return { kind: "human" };
  return { kind: "link", you: seat, series: randomId(), round: 1, shared: null };
}

/** Returns whether the game's rules allow that start. */
async function playStart(game: Game, from: string): Promise<boolean> {
  if (from !== "balanced") return game.playNamed(from) === "played";
  if (game.opening()) return false;
  const start = await startJob("balanced", game).result;
  return start?.moves.every(({ x, y }) => game.click(x, y) === "played") ?? false;
}

/** The match that the choices describe, with the stones that it starts from. */
export async function sessionOf(choices: Choices): Promise<Session> {
  const game = new Game(gameOptions(choices));
  if (choices.from && !(await playStart(game, choices.from))) {
    throw codedError("bad-start", "These rules do not allow that start.");
  }
  const { opponent, firstName, secondName } = choices;
  const names: [string, string] = opponent === "human" ? [firstName, secondName] : ["", ""];
  return new Session(game, { opponent: opponentOf(choices), clock: clockOf(choices), names });
}

export function startGame(choices: Choices, session: Session) {
  newGameChoices.set({ ...choices, level: levelToKeep(choices.level, match.value.view) });
  goToPlay();
  if (choices.opponent !== "live") return begin(session);
  inviteFriend(session.game(), { you: choices.you as Seat, clock: session.terms().clock ?? null });
}

/** Why `sessionOf` has refused the choices. */
export function explainChoices(error: unknown): string {
  if (codeOf(error) !== "bad-clock") return explain(lang.value, error);
  const { figure } = error as { figure: ClockFigure };
  return t(`bad-${CLOCK_FIELDS[figure].name}`, clockRange(figure));
}
