// A study board's game without its worker, and an engine that answers when a test says so.
import { readFileSync } from "node:fs";
import { initSync, Game as Record, Study } from "../../../pkg/full/wuziqi.js";
import { EngineUse } from "../../../www/features/study/engine-use";
import { studyQueries } from "../../../www/library/worker/study-queries";
import { Game } from "../../../www/wasm/play";
import { VIEW_OPTIONS } from "../support.mjs";

initSync({ module: readFileSync("pkg/full/wuziqi_bg.wasm") });

const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
  removeItem: (key) => stored.delete(key),
};

/** Stands for the library's `OpenGame`. It also empties the storage. */
export function openGame(moves = "", options = {}) {
  stored.clear();
  const study = new Study(new Record(options));
  study.edit({ kind: "type", text: moves });
  const answer = async (notice) => {
    game.view = { ...study.view(), notice };
    return game.view;
  };
  const game = {
    id: "one",
    view: study.view(),
    browse: (browse) => answer(study.browse(browse)),
    edit: (edit) => answer(study.edit(edit)),
    query: async (name, ...args) => studyQueries[name](study, ...args),
    close() {},
  };
  return game;
}

export function positionOf({ view }) {
  return { view, game: Game.load(view.position), options: VIEW_OPTIONS };
}

/** Lets promises that are settled run their callbacks. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Each job in `jobs` has `progress`, `finish` and `fail`, and is `running` until it has ended. */
export function scriptedEngine() {
  const jobs = [];
  const engine = new EngineUse((kind, _, options, progress) => {
    const end = (how) => (value) => {
      job.running = false;
      how(value);
      return settle();
    };
    const job = { kind, options, progress, running: true };
    const result = new Promise((resolve, reject) => {
      Object.assign(job, { finish: end(resolve), fail: end(reject) });
    });
    jobs.push(job);
    const finishNow = () => Object.assign(job, { woundUp: true });
    return { result, cancel: () => job.finish(null), finishNow };
  });
  return { engine, jobs, running: () => jobs.filter((job) => job.running) };
}
