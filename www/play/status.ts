// The one line that says what to do next.
import type { Lang } from "../lib/i18n";
import { wordsIn } from "../locales/text";
import type { Action } from "../ui/button";
import { sideName } from "../view/names";
import { type Overlay, opposite, type Point, pointName, type ViewOptions } from "../view/scene";
import type { Ending, Game, OpeningView, Refusal, SessionView, Verdict } from "../wasm/play";
import type { Computer } from "./computer";

const boardText = wordsIn("board");
const t = wordsIn("play");

/** Takes the status line's place until the position changes. */
export interface Remark {
  text(options: ViewOptions): string;
  overlay?: Overlay;
  tone?: "bad";
  /** Buttons that go with it. */
  actions?(lang: Lang): Action[];
}

/** A game, and its session's view where it has one. */
interface Shown {
  game: Game;
  view?: Pick<SessionView, "ending"> & { players: readonly SessionView["players"][number][] };
}

/** What the line reads of a match. */
interface Playing extends Shown {
  view: SessionView;
  remark?: Remark;
  computer: Computer;
}

export function nameOf(point: Point, game: Pick<Game, "height">, options: ViewOptions): string {
  return pointName(point, game.height, options.labels);
}

/** Who won and how, or "" while the game goes on. */
export function resultText({ game, view }: Shown, { lang, look }: ViewOptions): string {
  const ending = view ? view.ending : endingOnBoard(game);
  if (!ending) return "";
  const { colour, reason } = ending;
  if (!colour) {
    if (reason === "agreement") return t(lang, "drawAgreed");
    return t(lang, reason === "passes" ? "drawPasses" : "drawFull");
  }
  const { role = "player", name = "" } =
    view?.players.find(({ seat }) => seat === ending.winner) ?? {};
  const winner = role === "friend" && name ? "named" : role;
  const result = t(lang, `${winner}Wins`, { name, side: sideName(lang, colour, look) });
  const { foul } = game.details();
  if (foul) return t(lang, "byFoul", { result, foul: boardText(lang, foul.kind) });
  if (reason === "resignation") return t(lang, "byResignation", { result });
  return reason === "time" ? t(lang, "onTime", { result }) : result;
}

function endingOnBoard(game: Game): Ending | null {
  const { result } = game.status();
  const reason = game.details().ending;
  return reason && { winner: null, colour: result === "draw" ? null : result, reason };
}

/** What the opening asks of the seat to act. */
export function openingTask(game: Game, opening: OpeningView, { lang, look }: ViewOptions): string {
  const { step, zone, toPlace, options, declared } = opening;
  const side = sideName(lang, game.status().turn, look);
  if (step === "offer") return t(lang, "offerMoves", { count: toPlace });
  if (step === "select") return t(lang, "selectOffer");
  if (step === "declare") return t(lang, "declareOffers");
  if (step === "choose") {
    if (options.includes("add-two")) return t(lang, "chooseOrAdd");
    if (options.includes("offer")) return t(lang, "chooseOrOffer");
    return t(lang, declared ? "chooseWithOffers" : "chooseColour", { side, count: declared ?? 0 });
  }
  if (zone.where === "anywhere") return t(lang, "placeAnywhere", { side, count: toPlace });
  if (zone.where === "outside") return t(lang, "placeOutside", { side, square: zone.side });
  return t(lang, zone.side === 1 ? "placeCentre" : "placeInside", { side, square: zone.side });
}

/** Who does what next in an opening, and which colour they hold. */
function openingText({ game, view }: Playing, opening: OpeningView, options: ViewOptions): string {
  const { lang, look } = options;
  const [first, second] = view.players;
  const { role, name, seat, colour } = opening.by === "first" ? first : second;
  const player = name || t(lang, role === "player" ? seat : `role-${role}`);
  const isHere = view.awaits.kind === "you";
  const task = isHere ? openingTask(game, opening, options) : t(lang, `doing-${opening.step}`);
  return t(lang, "named", { player, side: sideName(lang, colour, look), task });
}

function yourTurnText({ game, view }: Playing, options: ViewOptions): string {
  const { lang, look } = options;
  const side = sideName(lang, game.status().turn, look);
  if (!view.you) return t(lang, "toMove", { side });
  // Whoever did not pick a colour needs telling which is theirs.
  const nameSide = view.sharedId || game.options().opening;
  return t(lang, nameSide ? "yourMoveAs" : "yourMove", { side });
}

function turnText(match: Playing, options: ViewOptions): string {
  const { lang, look } = options;
  const { view, game, computer } = match;
  const { downloadedKb } = computer;
  if (downloadedKb !== undefined) return t(lang, "engineLoading", { kilobytes: downloadedKb });
  const isUnderWay =
    ["you", "friend"].includes(view.awaits.kind) ||
    computer.state === "thinking" ||
    computer.state === "slow";
  if (view.opening && isUnderWay) return openingText(match, view.opening, options);
  switch (view.awaits.kind) {
    case "sending":
      return t(lang, "sendNow");
    case "friends-link":
      return t(lang, "awaitLink");
    case "friend": {
      if (!view.you) return t(lang, "toMove", { side: sideName(lang, game.status().turn, look) });
      const name = view.players.find(({ role }) => role === "friend")?.name;
      return name ? t(lang, "awaitNamed", { name }) : t(lang, "awaitFriend");
    }
    case "computer":
      if (computer.state === "failed") return t(lang, `engine-${computer.failure}`);
      return t(lang, computer.state === "idle" ? "paused" : "thinking");
    default:
      return yourTurnText(match, options);
  }
}

export function statusText(match: Playing, options: ViewOptions): string {
  const { game, view, remark, computer } = match;
  if (remark && computer.state !== "failed") return remark.text(options);
  const { lang, look } = options;
  if (view.ending) {
    const result = resultText(match, options);
    return view.awaits.kind === "sending" ? `${result} · ${t(lang, "sendNow")}` : result;
  }
  if (!game.details().passed) return turnText(match, options);
  const side = sideName(lang, opposite(game.status().turn), look);
  return `${t(lang, "passed", { side })} ${turnText(match, options)}`;
}

/** A first tap asks for a second, or says at once why the point cannot be played. */
export function aimRemark(shown: Shown, point: Point): Remark {
  const { game } = shown;
  const verdict = game.check(point.x, point.y);
  if (verdict === "forbidden" || verdict === "outside-zone") {
    return refusalRemark(shown, verdict, point);
  }
  return {
    text: (options) => t(options.lang, "tapAgain", { point: nameOf(point, game, options) }),
  };
}

/** Why a stone, or with null a pass, was refused. */
export function refusalRemark(shown: Shown, why: Refusal | Verdict, point: Point | null): Remark {
  const refusal = typeof why === "string" ? { code: why } : why;
  const { game } = shown;
  const foul = point ? game.foulAt(point.x, point.y) : undefined;
  const twin = "twin" in refusal ? refusal.twin : undefined;
  const pair = twin && point ? [twin, point] : [];
  // Renju has passes, only not yet.
  const isEarlyPass = refusal.code === "not-allowed" && game.options().rule === "renju";
  const isWhitesFoul = refusal.code === "forbidden" && game.status().turn === "white";
  const code = isEarlyPass ? "passInOpening" : isWhitesFoul ? "forbiddenWhite" : refusal.code;
  return {
    tone: code === "game-over" ? undefined : "bad",
    overlay: {
      lines: foul?.lines.map((points) => ({ points, tone: "bad" })),
      marks: pair.map(({ x, y }) => ({ x, y, shape: "ring", tone: "warning", label: "=" })),
    },
    text: (options) =>
      t(options.lang, t.has(options.lang, code) ? code : "not-your-turn", {
        point: point ? nameOf(point, game, options) : "",
        twin: twin ? nameOf(twin, game, options) : "",
        foul: foul ? boardText(options.lang, foul.kind) : "",
        result: resultText(shown, options),
      }),
  };
}
