// What `wuziqi render` runs in Node. It is no export of the package.
import { fullUrl } from "wuziqi:assets";
import start, { Game, type GameOptions, type Mistake, type Theme } from "../pkg/full/wuziqi";
import { format } from "./lib/i18n";
import { lesson } from "./locales/en/lesson";
import { initOnce } from "./wasm/package";

/** The command's options, as they were typed. */
export type Options = Partial<
  Record<
    "move" | "crop" | "marks" | "game" | "theme" | "numbers" | "coordinates" | "size" | "rule",
    string
  >
>;

const FLAGS: Record<string, string> = {
  at: "--move",
  view: "--crop",
  marks: "--marks",
  src: "The record",
};
const init = initOnce(start, fullUrl);

function check(options: Options, name: keyof Options, form: RegExp, expected: string) {
  const value = options[name];
  if (value !== undefined && !form.test(value)) {
    throw new Error(`--${name} must be ${expected}, not "${value}".`);
  }
  return value;
}

function place(game: Game, { move = "", crop = "", marks = "" }: Options) {
  const attributes = { black: "", white: "", turn: "", moves: "", at: move, view: crop, marks };
  try {
    game.openAt(attributes);
    game.annotate(attributes);
  } catch (error) {
    const { attribute, code, text } = error as Mistake;
    throw new Error(`${FLAGS[attribute]} is wrong. ${format("en", lesson[code], { text })}`);
  }
}

export async function render(record: Uint8Array, options: Options) {
  await init();
  const theme = check(options, "theme", /^(wood|paper|book)$/, "wood, paper or book") as Theme;
  const numbers = check(
    options,
    "numbers",
    /^(off|[1-9]\d{0,3})$/,
    "off, or the move that is to be number 1",
  );
  const coordinates = check(options, "coordinates", /^(on|off)$/, "on or off") !== "off";
  const size = check(options, "size", /^\d+(x\d+)?$/, "like 15 or 7x6");
  const [width, height = width] = size?.split("x").map(Number) ?? [];

  const games = Game.read(record, { width, height, rule: options.rule as GameOptions["rule"] });
  const game = games[Number(options.game ?? 1) - 1];
  if (!game)
    throw new Error(`--game is wrong. ${format("en", lesson.noSuchGame, { count: games.length })}`);
  place(game, options);
  const from = numbers === "off" ? 0 : numbers === undefined ? undefined : Number(numbers);
  return {
    svg: game.svg({ theme, coordinates, numbers: from }),
    warnings: game.report()?.warnings.map(({ message }) => message) ?? [],
  };
}
