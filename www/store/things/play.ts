// What the Play screen remembers, beside its games.
import { type Data, declare } from "../registry";

export const AID_SETTINGS = ["auto", "on", "off"] as const;
export type AidSetting = (typeof AID_SETTINGS)[number];
export type Aids = Record<"marks" | "warnings", AidSetting>;

function parseAids({ marks, warnings }: Data): Aids {
  const setting = (value: unknown) => AID_SETTINGS.find((known) => known === value) ?? "auto";
  return { marks: setting(marks), warnings: setting(warnings) };
}

function asTexts(data: Data): Record<string, string> {
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, `${value}`]));
}

export const aids = declare({ key: "coach", version: 1, initial: parseAids({}), parse: parseAids });

/** For each tip, the game in which it was shown. */
export const shownTips = declare({
  key: "tips",
  version: 1,
  initial: {},
  parse: asTexts,
  merge: (mine, theirs) => ({ ...theirs, ...mine }),
});

/** The fields of New game as they were last sent. The first release had `swap2` for `opening`. */
export const newGameChoices = declare({
  key: "new-game",
  version: 1,
  initial: {},
  parse: ({ swap2, ...data }) => asTexts(swap2 ? { opening: "swap2", ...data } : data),
});
