// npm run --silent pbrain: the shipped wasm behind the Gomocup protocol.
import fs from "node:fs";
import readline from "node:readline";
import { setImmediate } from "node:timers/promises";

const root = new URL("../", import.meta.url);
const wasm = new URL("pkg/full/wuziqi_bg.wasm", root);

if (!fs.existsSync(wasm)) {
  console.error("The engine has not been built yet. Run `npm run build` first.");
  process.exit(1);
}
const { Brain, initSync } = await import("../pkg/full/wuziqi.js");
initSync({ module: fs.readFileSync(wasm) });

/** A manager that has gone is as good as an END.
 * @param {string} reply */
function say(reply) {
  try {
    fs.writeSync(process.stdout.fd, reply);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EPIPE") process.exit(0);
    throw error;
  }
}

/** @param {string} name */
const readWeights = (name) => fs.readFileSync(new URL(`weights/${name}`, root));
const brain = new Brain(readWeights);
const input = readline.createInterface({ input: process.stdin });
/** Ends the wait for a line. */
let wake = () => {};

input.on("line", (line) => {
  brain.hear(line);
  wake();
});
input.on("close", () => {
  brain.close();
  wake();
});

for (let reply = brain.work(); reply.type !== "exit"; reply = brain.work()) {
  if (reply.type === "idle") {
    await new Promise((resolve) => {
      wake = () => resolve(undefined);
    });
  } else {
    say(reply.text);
    // Lines are read between the slices of a search, so that one can stop it.
    await setImmediate();
  }
}
process.exit(0);
