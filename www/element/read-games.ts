// The games that an element's attributes and record describe, with their marks and crop.
import { codedError, codeOf, messageOf } from "../lib/errors";
import type { Lang } from "../lib/i18n";
import { loadMessages, wordsIn } from "../locales/text";
import { type Attributes, Game, type GameOptions, type PuzzleGoal } from "../wasm/play";
import { POSITION_ATTRIBUTES } from "./attribute-names";
import { langOf, readOptions, recordInside, type Settings, text } from "./attributes";
import { fetchRecord } from "./fetch-record";
import { AttributeError, blaming } from "./mistakes";

const embedText = wordsIn("embed");
const t = wordsIn("lesson");

/** A game at the position to show. Only a puzzle has a goal. */
export interface Posed {
  game: Game;
  goal?: PuzzleGoal;
}

export interface Reading {
  /** One, unless they are a set of puzzles. */
  games: [Posed, ...Posed[]];
  /** What was wrong with the record at `src`. */
  warning?: (lang: Lang) => string;
}

interface Opened {
  game: Game;
  warning?: Reading["warning"];
}

/** One of our links, without its address. Alone, `g1.h2` would be a move list. */
const LINK = /^g\d\.[a-z]{3}[\w-]*$/i;

export function hasRecord(element: Element): boolean {
  return Boolean(text(element, "src") || recordInside(element));
}

function attributesOf(element: Element): Attributes {
  const entries = ["moves", ...POSITION_ATTRIBUTES].map((name) => [
    name,
    element.getAttribute(name)?.trim() ?? "",
  ]);
  return Object.fromEntries(entries);
}

/** `isPlaced` says that the game stands where a puzzle starts, whatever its tree holds. */
function pose(element: Element, game: Game, mode: Settings["mode"], isPlaced: boolean): Posed {
  const attributes = attributesOf(element);
  return blaming(element, () => {
    game.openAt(attributes);
    const goal = mode === "puzzle" ? game.startPuzzle(isPlaced || attributes.at !== "") : undefined;
    game.annotate(attributes);
    return { game, goal };
  });
}

/** For an element without a record. */
export function readAttributes(element: Element, mode: Settings["mode"]): Reading {
  if (text(element, "game")) {
    throw new AttributeError("game", (lang) => t(lang, "gameNeedsRecord"));
  }
  const game = blaming(element, () => {
    const game = new Game(readOptions(element));
    game.setUp(attributesOf(element), mode === "replay" || mode === "diagram");
    return game;
  });
  return { games: [pose(element, game, mode, true)] };
}

/** Links and flawless SGF are read with no further download. */
async function open(record: string | Uint8Array, options: GameOptions): Promise<Opened[]> {
  const words = typeof record === "string" ? record.split(/\s+/) : [];
  if (words.length > 0 && words.every((word) => LINK.test(word))) {
    return words.map((word) => ({ game: Game.fromLink(word) }));
  }
  const bytes = typeof record === "string" ? new TextEncoder().encode(record) : record;
  const flawless = Game.readPlainSgf(bytes, options);
  if (flawless.length > 0) return flawless.map((game) => ({ game }));
  const { readAnyRecord } = await import("./read-any-record");
  const read = await readAnyRecord(record, options);
  return read.map(({ save, warning }) => ({ game: Game.load(save), warning }));
}

function refuseClashes(element: Element) {
  const hasSrc = Boolean(text(element, "src"));
  if (hasSrc && text(element, "moves")) {
    throw new AttributeError("src", (lang) => embedText(lang, "srcAndMoves"));
  }
  const rivals = ["moves", "black", "white", "turn", ...(recordInside(element) ? ["src"] : [])];
  const rival = rivals.find((name) => text(element, name));
  if (rival) throw new AttributeError(rival, (lang) => t(lang, "recordAndMoves"));
}

/** The game that `game` names, or else the first, or for puzzles all. */
function choose(element: Element, all: Opened[], mode: Settings["mode"]): Opened[] {
  const asked = text(element, "game");
  if (!asked) return mode === "puzzle" ? all : all.slice(0, 1);
  const chosen = all[Number(asked) - 1];
  if (chosen) return [chosen];
  const reason = (lang: Lang) => t(lang, "noSuchGame", { count: all.length });
  throw new AttributeError("game", reason, "no-such-game");
}

/** For an element with a record, at `src` or inside. Other attributes fill in what that omits. */
export async function readRecord(element: Element, mode: Settings["mode"]): Promise<Reading> {
  refuseClashes(element);
  const options = readOptions(element);
  // Here a wrong `size`, `k` or `rule` takes its own blame.
  blaming(element, () => new Game(options).free());
  const inside = recordInside(element);
  const src = inside ? undefined : `${element.getAttribute("src")}`;
  let all: Opened[];
  try {
    all = await open(src ? await fetchRecord(new URL(src, element.baseURI)) : inside, options);
  } catch (error) {
    const { explainRecord } = await import("../ui/record-errors");
    const code = codeOf(error) ?? "bad-src";
    const fault = codeOf(error) ? error : codedError(code, messageOf(error));
    throw new AttributeError(src && "src", (lang) => explainRecord(lang, fault), code);
  }
  const chosen = choose(element, all, mode);
  for (const { game } of all.filter((each) => chosen !== all && each !== chosen[0])) game.free();
  const warning = chosen.find((each) => each.warning)?.warning;
  // A file may be anyone's, and shows as far as it is sound. Authors can mend their own.
  if (warning && inside) throw new AttributeError(undefined, warning, "bad-record");
  if (warning) await loadMessages(langOf(element), "more");
  const games = chosen.map(({ game }) => pose(element, game, mode, false));
  return { games: games as Reading["games"], warning };
}
