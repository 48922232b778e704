// npm run --silent pbrain: the shipped wasm behind the Gomocup protocol.
import fs from "node:fs";
import readline from "node:readline";

const root = new URL("../", import.meta.url);
const wasm = new URL("pkg/engine/wuziqi_bg.wasm", root);

if (!fs.existsSync(wasm)) {
  console.error("The engine has not been built yet. Run `npm run build` first.");
  process.exit(1);
}
const { Brain, initSync } = await import("../pkg/engine/wuziqi.js");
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

const brain = new Brain((name) => fs.readFileSync(new URL(`weights/${name}`, root)));
for await (const line of readline.createInterface({ input: process.stdin })) {
  const reply = brain.hear(line);
  if (reply === undefined) break;
  if (reply) say(reply);
}
process.exit(0);
