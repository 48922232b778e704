// Offers the next level, up or down, after a run of wins or losses.
import { store } from "../../lib/store";
import { helpText as t } from "../../locales/text";
import { TOP_LEVEL } from "../../play/computer";
import { levelName } from "../../play/levels";
import type { Match } from "../../play/match";
import type { Host } from "../../ui/host";

const STREAK = 3;
/** Level 0 plays at random, which teaches nothing. */
const EASIEST_OFFER = 1;

/** `run` counts wins upwards and losses downwards. */
const saved = store("streak", 1, ({ level, run }) => ({
  level: Number(level),
  run: Number(run) || 0,
}));
/** A game counts once, however often its end is taken back. */
const counted = new WeakSet<Match>();

export function countResult(host: Host, match: Match) {
  const { level, you, ending } = match.view;
  if (level === null || !ending || counted.has(match)) return;
  counted.add(match);
  const result = ending.winner === null ? 0 : ending.winner === you ? 1 : -1;
  const before = saved.read();
  const run =
    result + (before?.level === level && Math.sign(before.run) === result ? before.run : 0);
  const complete = Math.abs(run) >= STREAK;
  saved.write({ level, run: complete ? 0 : run });

  const next = level + result;
  if (!complete || next < EASIEST_OFFER || next > TOP_LEVEL) return;
  const { lang } = host;
  host.notify(t(lang, result > 0 ? "won" : "lost", { count: STREAK }), {
    label: t(lang, "playLevel", { level: levelName(lang, next) }),
    run: () => host.playAgain(next),
  });
}
