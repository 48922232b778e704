// Running other programs: announced, limited in time, and failing with a readable message.
import { spawn, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import os from "node:os";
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

/**
 * @typedef {object} RunOptions
 * @property {number} [minutes] how long it may take; 0 lifts the limit
 * @property {Record<string, string>} [env]
 * @property {string} [cwd]
 * @property {boolean} [result] its output is ours, not progress
 * @property {boolean} [quiet] its output is shown only if it fails
 * @property {boolean} [background] it gets only the processor time that others leave
 */

/** @param {string} command
 * @param {string[]} args
 * @param {RunOptions} options
 * @returns {Promise<void>} */
export function run(command, args, options = {}) {
  const { minutes = 30, env = {}, cwd = root, result, quiet, background } = options;
  return new Promise((resolve, reject) => {
    const progress = quiet ? "pipe" : 2;
    const child = spawn(command, args, {
      cwd,
      env: { ...process.env, ...env },
      stdio: result ? "inherit" : ["ignore", progress, progress],
      shell: windows && which(command)?.endsWith(".cmd"),
    });
    if (background && child.pid) os.setPriority(child.pid, os.constants.priority.PRIORITY_LOW);
    let printed = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text) => {
        printed += text;
      });
    }
    const line = [command, ...args].join(" ");
    const fail = (/** @type {string} */ message) => reject(new ToolError(printed + message));
    const giveUp = () => {
      child.kill("SIGKILL");
      fail(`Gave up after ${minutes} minutes: ${line}`);
    };
    const timer = minutes ? setTimeout(giveUp, minutes * 60_000) : undefined;
    child.on("error", (error) => fail(`Could not start ${command}: ${error.message}`));
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      if (status === 0) resolve();
      else fail(`Failed (${signal ?? `exit status ${status}`}): ${line}`);
    });
  });
}

/** Says that some work has started, and later how long it took.
 * @param {string} name
 * @param {Promise<unknown>} work */
export async function timed(name, work) {
  const start = performance.now();
  say(name);
  await work;
  say(`${name}: done in ${Math.round((performance.now() - start) / 1000)} s`);
}

/** Waits for all of them, so that no program is left running, and then fails if any did.
 * @param {Promise<unknown>[]} runs */
export async function together(runs) {
  const outcomes = await Promise.allSettled(runs);
  const errors = [...new Set(outcomes.flatMap((each) => ("reason" in each ? [each.reason] : [])))];
  if (errors.length === 0) return;
  const unexpected = errors.find((error) => !(error instanceof ToolError));
  throw unexpected ?? new ToolError(errors.map(({ message }) => message).join("\n"));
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
