// Runs each kind of relay on loopback, from the files that ship, for tests and the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";
import { root, ToolError } from "./process.mjs";
import { listen } from "./server.mjs";

const START_MS = 120_000;
const ATTEMPT_MS = 5_000;
const PROBE_TOPIC = `wuziqi/${"0".repeat(20)}/beacons`;
/** Debian puts both brokers in a folder that is not on every user's PATH. */
export const BROKER_PATH = `${process.env.PATH}${path.delimiter}/usr/sbin`;

/** @typedef {{ url: string, port: number, kill: () => Promise<void> }} Node */
/** @typedef {{ nodes: Node[], stop: () => Promise<void> }} Relay */

/** @param {number} count */
async function freePorts(count) {
  const servers = await Promise.all(Array.from({ length: count }, () => listen(() => {})));
  await Promise.all(servers.map(({ server }) => once(server.close(), "close")));
  return servers.map(({ port }) => port);
}

/** @param {string} url */
async function answers(url) {
  const options = { protocolVersion: /** @type {const} */ (4), reconnectPeriod: 0 };
  const client = await mqtt.connectAsync(url, { ...options, connectTimeout: ATTEMPT_MS }, false);
  try {
    await client.subscribeAsync(PROBE_TOPIC);
  } finally {
    client.end(true);
  }
}

/** @param {number} port where it answers MQTT over WebSocket
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: Record<string, string> }} options
 * @returns {Node & { ready: () => Promise<void> }} */
function runNode(port, program, args, { cwd = root, env = {} } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, PATH: BROKER_PATH, ...env } });
  const url = `ws://127.0.0.1:${port}/mqtt`;
  let output = "";
  let hasEnded = false;
  const note = (/** @type {unknown} */ text) => {
    output = `${output}${text}`.slice(-2000);
  };
  child.on("error", note).stdout.on("data", note);
  child.stderr.on("data", note);
  const ended = new Promise((resolve) => child.on("close", resolve)).then(() => {
    hasEnded = true;
  });
  const ready = async () => {
    const deadline = Date.now() + START_MS;
    while (!hasEnded && Date.now() < deadline) {
      try {
        return await answers(url);
      } catch {
        await sleep(200);
      }
    }
    throw new ToolError(`${program} did not start:\n${output}`);
  };
  const kill = () => {
    child.kill("SIGKILL");
    return ended;
  };
  return { url, port, ready, kill };
}

/** @param {ReturnType<typeof runNode>[]} nodes
 * @param {string} [folder] removed afterwards
 * @returns {Promise<Relay>} */
async function relayOf(nodes, folder) {
  const stop = async () => {
    await Promise.all(nodes.map((node) => node.kill()));
    if (folder) fs.rmSync(folder, { recursive: true });
  };
  try {
    for (const node of nodes) await node.ready();
  } catch (error) {
    await stop();
    throw error;
  }
  return { nodes, stop };
}

const temporaryFolder = () => fs.mkdtempSync(path.join(os.tmpdir(), "wuziqi-relay-"));

/** The package's own server, with the site on the same port.
 * @param {number} [wanted] */
export async function startEmbedded(wanted) {
  const [port = 0] = wanted ? [wanted] : await freePorts(1);
  return relayOf([runNode(port, process.execPath, ["tools/cli.mjs", "--port", `${port}`])]);
}

/** Only the two ports differ from relay/mosquitto.conf. */
export async function startMosquitto() {
  const [port = 0, plain = 0] = await freePorts(2);
  const cwd = temporaryFolder();
  // Started by root, it becomes another user.
  fs.chmodSync(cwd, 0o755);
  fs.cpSync(path.join(root, "relay"), cwd, { recursive: true });
  const file = path.join(cwd, "mosquitto.conf");
  const settings = fs
    .readFileSync(file, "utf8")
    .replace("listener 1883", `listener ${plain}`)
    .replace("listener 9001", `listener ${port}`);
  fs.writeFileSync(file, settings);
  return relayOf([runNode(port, "mosquitto", ["-c", file], { cwd })], cwd);
}

/** Three nodes of relay/nats.conf. */
export async function startNats() {
  const ports = await freePorts(6);
  const routes = ports.slice(3).map((port) => `127.0.0.1:${port}`);
  const folder = temporaryFolder();
  const nodes = ports.slice(0, 3).map((port, index) => {
    const env = {
      NODE: `n${index + 1}`,
      STORE: path.join(folder, `n${index + 1}`),
      WEBSOCKET: `127.0.0.1:${port}`,
      CLUSTER: `${routes[index]}`,
      ...Object.fromEntries(routes.map((route, at) => [`ROUTE_${at + 1}`, `nats://${route}`])),
    };
    return runNode(port, "nats-server", ["-c", "relay/nats.conf"], { env });
  });
  return relayOf(nodes, folder);
}
