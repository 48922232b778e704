// The one way to step through moves: the same buttons and keys for a record and for a shown line.
import type { Lang } from "../lib/i18n";
import { wordsIn } from "../locales/text";
import type { Action } from "../ui/button";

const t = wordsIn("embed");

export interface Steppable {
  readonly canStepBack: boolean;
  readonly canStepOn: boolean;
  /** Goes so many moves on, or back if negative, or as far as it can. Infinity goes to an end. */
  step(by: number): void;
}

const BUTTONS = [
  { name: "start", symbol: "«", by: -Infinity },
  { name: "previous", symbol: "‹", by: -1 },
  { name: "next", symbol: "›", by: 1 },
  { name: "end", symbol: "»", by: Infinity },
] as const;

const KEYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};

/** Previous and Next, and `withEnds` also Start and End. */
export function stepActions(lang: Lang, moves: Steppable, withEnds = true): Action[] {
  return BUTTONS.filter(({ by }) => withEnds || Number.isFinite(by)).map(
    ({ name, symbol, by }) => ({
      name: "steps",
      label: t(lang, name),
      symbol,
      disabled: by < 0 ? !moves.canStepBack : !moves.canStepOn,
      run: () => moves.step(by),
    }),
  );
}

/** How far a key steps, if it does. */
export function stepOfKey(key: string): number | undefined {
  return KEYS[key];
}
