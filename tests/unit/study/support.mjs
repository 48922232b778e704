// The study board on the real store, with an engine that answers when a test says so.
import "../page.mjs";
import { pick as pickPoint, status, typeIn } from "../../../www/screens/study/board";
import { engine } from "../../../www/screens/study/engine";
import { record } from "../../../www/screens/study/state";
import { begin, openRecord } from "../../../www/screens/study/visit";
import { keepGame } from "../../../www/store/games/open-game";
import { openStore } from "../../../www/store/open";
import { open } from "../../../www/ui/navigation";
import { Game } from "../../../www/wasm/play";
import { at } from "../support.mjs";

await openStore();

/** Lets promises that are settled run their callbacks. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Each has `progress`, `finish` and `fail`, and is `running` until it has ended. */
export const jobs = [];
export const running = () => jobs.filter((job) => job.running);

engine.start = (kind, _, options, progress) => {
  const job = { kind, options, progress, running: true };
  const end = (how) => (value) => {
    job.running = false;
    how(value);
    return settle();
  };
  const result = new Promise((resolve, reject) => {
    Object.assign(job, { finish: end(resolve), fail: end(reject) });
  });
  jobs.push(job);
  const finishNow = () => Object.assign(job, { woundUp: true });
  return { result, cancel: () => job.finish(null), finishNow };
};

let end;

export function leave() {
  end?.();
  end = undefined;
}

/** Opens the board as the site does. `played` are the rules of the game on the Play screen. */
export async function visiting({ params = {}, save, played = {} } = {}) {
  leave();
  jobs.length = 0;
  open("study", { params, save });
  end = begin(await openRecord({ params, save }, played), { params, save });
}

/** Opens a new game of My games, at the end of these moves. */
export async function studying(moves, { tab, ...rules } = {}) {
  await visiting({ params: { game: await keepGame(new Game(rules).save()), tab } });
  if (moves) await typeIn(moves);
}

/** Waits until the worker has answered all that it was asked. */
export async function answered() {
  await record.value.query("wholeLine");
}

export async function pick(names) {
  for (const name of names.split(" ")) pickPoint(at(name));
  await answered();
}

export const said = () => status.value.text;
