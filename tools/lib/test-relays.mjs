// Runs relays as processes on loopback, for the tests and the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { root, ToolError } from "./process.mjs";
import { listen } from "./server.mjs";

/** @typedef {{ port: number, kill: () => Promise<unknown> }} Server */

async function freePort() {
  const { server, port } = await listen(() => {});
  await once(server.close(), "close");
  return port;
}

/** Resolves once the program has printed `ready`.
 * @param {string} program
 * @param {string[]} args
 * @param {RegExp} ready
 * @returns {Promise<Server["kill"]>} */
function run(program, args, ready) {
  const child = spawn(program, args, { cwd: root });
  const ended = new Promise((resolve) => child.on("close", resolve));
  const kill = () => {
    child.kill("SIGKILL");
    return ended;
  };
  return new Promise((resolve, reject) => {
    let output = "";
    const note = (/** @type {unknown} */ text) => {
      output = `${output}${text}`.slice(-2000);
      if (ready.test(output)) resolve(kill);
    };
    child.on("error", note).stdout.on("data", note);
    child.stderr.on("data", note);
    ended.then(() => reject(new ToolError(`${program} did not start:\n${output}`)));
  });
}

/** A folder for a relay's messages, and what removes it. */
export function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "wuziqi-relay-"));
  return { folder, remove: () => fs.rmSync(folder, { recursive: true }) };
}

/** The package's own server, with the site on the same port.
 * @param {string} data as for `--data`
 * @param {number} [wanted] a port
 * @returns {Promise<Server>} */
export async function startRelay(data, wanted) {
  const port = wanted ?? (await freePort());
  const args = ["tools/cli.mjs", "--port", `${port}`, "--data", data];
  return { port, kill: await run(process.execPath, args, /Wuziqi is at/) };
}

/** It keeps nothing on the disk.
 * @returns {Promise<Server & { url: string }>} */
export async function startRedis() {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""];
  const kill = await run("redis-server", args, /Ready to accept/);
  return { port, kill, url: `redis://127.0.0.1:${port}` };
}
