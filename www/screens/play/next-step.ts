// What the card at the end of a game against the computer says, and the one thing that it offers.

import { lang, words } from "../../locales/text";
import { levelName, lists } from "../../play/lists";
import type { Match } from "../../play/match";
import { record } from "../../store/things/record";
import { open } from "../../ui/navigation";
import { currentId } from "./keeping";
import { ladder } from "./results";
import { playAgain } from "./state";

const t = words("ladder");

export interface NextStep {
  text: string;
  label?: string;
  run?(): void;
}

function tryLevel(level: number) {
  const label = t("tryLevel", { level: levelName(lang.value, level) });
  return { label, run: () => playAgain(level) };
}

export async function nextStep({ view, game }: Match): Promise<NextStep | undefined> {
  if (!view.result) return undefined;
  const { level, outcome, moves, helped } = view.result;
  const values = { level: levelName(lang.value, level), count: moves };
  if (outcome === "win" && view.strength !== null) return { text: t("evenWon") };
  if (outcome === "win") {
    const text = t(helped ? "beatHelped" : "beat", values);
    if (lists().levels.includes(level + 1)) return { text, ...tryLevel(level + 1) };
    return { text, label: t("seeLadder"), run: () => open("ladder") };
  }
  const easier = record.value.results.at(-1)?.id === currentId() ? ladder.value.easier : null;
  if (easier !== null) return { text: t("keepsWinning", values), ...tryLevel(easier) };
  const you = view.players.find(({ role }) => role === "you")?.colour;
  if (outcome === "draw" || !you) return undefined;
  return (await import("../review/next-step")).stepAfterLoss(game, you);
}
