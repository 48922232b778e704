// The worker. It works in short slices and reads its messages between them, because a static host
// offers no shared memory through which to interrupt it.
import init, { Engine, Game } from "../pkg/engine/wuziqi";
import { jobs, type Steps } from "./engine/jobs";
import type { Reply, Request, Setup, Start } from "./engine/messages";
import { loadWeights } from "./engine/weights";
import { codedError, codeOf, messageOf } from "./lib/errors";

const PROGRESS_MS = 100;

interface Task extends Start {
  stop?: "cancel" | "finish";
  /** Ends the wait for a download. */
  wake?: () => void;
}

const queue: Task[] = [];
const reply = (message: Reply) => postMessage(message);
let ready: Promise<{ engine: Engine; setup: Setup }>;

// Unlike a timer, a message channel yields without a 4 ms delay.
const channel = new MessageChannel();
function readMessages(): Promise<unknown> {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });
}

async function prepareWeights(task: Task, engine: Engine, game: Game, setup: Setup) {
  const { level } = task.options as { level?: number };
  const name = task.kind === "solve" ? undefined : engine.weightsWanted(game, { level });
  if (!name || task.stop) return;
  const loading = loadWeights(engine, name, setup).then((loaded) =>
    reply({ type: "weights", loaded }),
  );
  await Promise.race([loading, new Promise<void>((wake) => Object.assign(task, { wake }))]);
}

async function perform(task: Task, engine: Engine, setup: Setup) {
  const start = jobs[task.kind];
  if (!start) throw codedError("bad-job", `There is no job called "${task.kind}".`);
  const game = Game.load(task.save);
  let steps: Steps | undefined;
  try {
    await prepareWeights(task, engine, game, setup);
    let reportedAt = 0;
    while (task.stop !== "cancel") {
      steps ??= start(engine, game, task.options);
      const value = steps.step();
      if (value.done || task.stop) return reply({ type: "result", id: task.id, value });
      if (performance.now() - reportedAt > PROGRESS_MS) {
        reportedAt = performance.now();
        reply({ type: "progress", id: task.id, value });
      }
      await readMessages();
    }
  } finally {
    steps?.free?.();
    game.free();
  }
}

async function work() {
  const { engine, setup } = await ready;
  for (let task = queue[0]; task; task = queue[0]) {
    try {
      if (task.stop !== "cancel") await perform(task, engine, setup);
    } catch (error) {
      const code = codeOf(error);
      if (!code) throw error;
      reply({ type: "refused", id: task.id, code, message: messageOf(error) });
    }
    queue.shift();
  }
}

self.onmessage = ({ data: request }: MessageEvent<Request>) => {
  if (request.type === "setup") {
    const loading = init({ module_or_path: request.wasmUrl });
    ready = loading.then(() => ({ engine: new Engine(), setup: request }));
  } else if (request.type === "start") {
    if (queue.push(request) > 1) return;
    work().catch((error) => reply({ type: "crashed", message: messageOf(error) }));
  } else {
    const task = queue.find(({ id }) => id === request.id);
    if (!task) return;
    task.stop = request.type;
    task.wake?.();
  }
};
