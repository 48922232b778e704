// The part of an older release's progress that the store cannot bring up to date by itself.
import { changeDay } from "../../store/things/practice";
import { progress } from "../../store/things/puzzles";
import { Game } from "../../wasm/play";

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

/** A restored backup may bring more, so this runs at each visit. It stores only what is new. */
export function upgradeProgress() {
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
