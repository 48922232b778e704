// The engine behind `wuziqi/core`. Its calls block, so all of that module's `Engine` objects share
// one, and making them costs no memory.
import { weightUrls } from "wuziqi:assets";
import { Engine, type Game, Job } from "../../pkg/full/wuziqi";
import { download } from "../lib/download";
import { messageOf } from "../lib/errors";
import { readFile } from "../wasm/package";
import type { Jobs } from "./messages";
import { WeightsLoader } from "./weights";

let shared: { engine: Engine; weights: WeightsLoader } | undefined;

function read(name: string): Uint8Array | Promise<Uint8Array> {
  const url = weightUrls()[name];
  if (!url) throw new Error("it is not in this build");
  return readFile ? readFile(new URL(url)) : download(url);
}

function failed(name: string, error: unknown) {
  const reason = messageOf(error);
  console.warn(`Wuziqi cannot load ${name} (${reason}), so it uses its pattern evaluation.`);
}

/**
 * Runs a call once the engine has the weights that a job of this kind wants. Only a download makes
 * it wait. The game must be the call's own, and is freed after it.
 */
function withEngine<T>(
  kind: string,
  game: Game,
  options: unknown,
  call: (engine: Engine) => T,
): T | Promise<T> {
  let loading: Promise<void> | undefined;
  try {
    if (!shared) {
      const engine = new Engine();
      shared = { engine, weights: new WeightsLoader(engine, { read, failed }) };
    }
    const { engine, weights } = shared;
    loading = weights.load(engine.weightsWanted(kind, game, options));
    return loading ? loading.then(() => call(engine)).finally(() => game.free()) : call(engine);
  } finally {
    if (!loading) game.free();
  }
}

/** Runs a job to its end, and gives the public part of its result. */
export function runJob<Kind extends keyof Jobs, T>(
  kind: Kind,
  game: Game,
  options: Jobs[Kind]["options"],
  publish: (result: Jobs[Kind]["result"]) => T,
): T | Promise<T> {
  return withEngine(kind, game, options, (engine) => {
    const job = new Job(engine, kind, game, options);
    try {
      let done = false;
      while (!done) done = job.step(engine);
      return publish(job.result() as Jobs[Kind]["result"]);
    } finally {
      job.free();
    }
  });
}
