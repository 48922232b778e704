// The part of an older release's progress that the store cannot bring up to date by itself.
import { today } from "../../lib/days";
import { firstGoes } from "../../store/things/first-goes";
import { changeDay } from "../../store/things/practice";
import { progress } from "../../store/things/puzzles";
import { Game } from "../../wasm/play";
import { graded } from "./collection";

const isOld = (id: string) => id.startsWith("g1.");

/** A position goes by its link as that is written now. One that is damaged stays as it is. */
function renamed(id: string): string {
  try {
    return isOld(id) ? Game.fromLink(id).link() : id;
  } catch {
    return id;
  }
}

function renamedKeys<T>(byId: Record<string, T>): Record<string, T> {
  const entries = Object.entries(byId).toSorted(([a], [b]) => Number(isOld(b)) - Number(isOld(a)));
  return Object.fromEntries(entries.map(([id, value]) => [renamed(id), value]));
}

/** Puzzles that were tried before there was a rating give it its start. */
function startRating() {
  const { outcomes, due } = progress.peek();
  const tried = graded.filter(({ id }) => outcomes[id] === "solved" || id in due);
  if (tried.length === 0 || firstGoes.peek().goes.length > 0) return;
  const goes = tried.map(({ id, theme, difficulty }) => {
    return { id, day: today(), solved: !(id in due), puzzle: { theme, difficulty } };
  });
  firstGoes.set({ goes });
}

/** A restored backup may bring more, so this runs at each visit. It stores only what is new. */
export function upgradeProgress() {
  startRating();
  const { daily, ...before } = progress.peek();
  const { outcomes, due, own } = before;
  const ids = [...Object.keys({ ...outcomes, ...due }), ...own.map(({ link }) => link)];
  if (!daily && ids.every((id) => renamed(id) === id)) return;
  if (daily) changeDay("days", daily, (record) => ({ ...record, onTime: true, solved: true }));
  const saved = new Map(
    own.map(({ link, goal }) => [renamed(link), { link: renamed(link), goal }]),
  );
  progress.set({
    ...before,
    outcomes: renamedKeys(outcomes),
    due: renamedKeys(due),
    own: [...saved.values()],
  });
}
