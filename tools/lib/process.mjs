// Running other programs: announced, limited in time, and failing with a readable message.
import { spawn, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const windows = process.platform === "win32";

/** A failure that its message explains in full, so that no stack is printed. */
export class ToolError extends Error {}

/** Progress goes to standard error, which leaves standard output to the tool that is run.
 * @param {string} text */
export function say(text) {
  console.error(`» ${text}`);
}

/** @param {string} name
 * @returns {string | undefined} the program's full path, if it is on the PATH */
export function which(name) {
  const endings = windows ? [".exe", ".cmd"] : [""];
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => endings.map((ending) => path.join(folder, name + ending)))
    .find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** @param {string} command
 * @param {string[]} args
 * @returns {string} what the program printed, or "" if it is missing or failed */
export function output(command, args) {
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8", timeout: 60_000 });
  return result.status === 0 ? result.stdout.trim() : "";
}

/** @param {string} command
 * @param {string[]} args
 * @param {{ minutes?: number, env?: Record<string, string>, cwd?: string, result?: boolean }} options
 *   `minutes: 0` lifts the limit. With `result`, the program's output is ours, not progress.
 * @returns {Promise<void>} */
export function run(command, args, { minutes = 30, env = {}, cwd = root, result = false } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, {
      cwd,
      env: { ...process.env, ...env },
      stdio: result ? "inherit" : ["ignore", 2, 2],
      shell: windows && which(command)?.endsWith(".cmd"),
    });
    const line = [command, ...args].join(" ");
    const timer = minutes ? setTimeout(() => child.kill("SIGKILL"), minutes * 60_000) : undefined;
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(new ToolError(`Could not start ${command}: ${error.message}`));
    });
    child.on("exit", (status, signal) => {
      clearTimeout(timer);
      if (status === 0) resolve();
      else if (child.killed) reject(new ToolError(`Gave up after ${minutes} minutes: ${line}`));
      else reject(new ToolError(`Failed (${signal ?? `exit status ${status}`}): ${line}`));
    });
  });
}

/** Waits for all of them, so that no program is left running, and then fails if any did.
 * @param {Promise<unknown>[]} runs */
export async function together(runs) {
  await Promise.allSettled(runs);
  await Promise.all(runs);
}

/** Runs a script's body, and turns a `ToolError` into a message and exit status 1.
 * @param {() => Promise<unknown>} body */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    console.error(`\n${error.message}`);
    process.exit(1);
  }
}
