// npm run bench:live [-- --games N | --swiss] [one|three ...]: many live games at once, or a room's
// tournament, on loopback, through a restart of the one relay, or
// with one of three nodes on Redis killed.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { bundleForNode } from "../lib/bundle.mjs";
import { main, root, say, ToolError } from "../lib/process.mjs";
import { startRedis, startRelay, temporaryFolder } from "../lib/test-relays.mjs";
import { percentile } from "./rig.mjs";

const LONGEST_PAUSE_MS = 3000;
const USUAL_DELAY_MS = 100;

/** @typedef {{ ports: number[], interrupt(): Promise<unknown>, stop(): Promise<unknown> }} Relay */

/** @returns {Promise<Relay>} */
async function one() {
  const { folder, remove } = temporaryFolder();
  let relay = await startRelay(folder);
  const interrupt = async () => {
    await relay.kill();
    relay = await startRelay(folder, relay.port);
  };
  return { ports: [relay.port], interrupt, stop: () => relay.kill().then(remove) };
}

/** @returns {Promise<Relay>} */
async function three() {
  const redis = await startRedis();
  const nodes = [
    await startRelay(redis.url),
    await startRelay(redis.url),
    await startRelay(redis.url),
  ];
  return {
    ports: nodes.map(({ port }) => port),
    interrupt: async () => nodes[0]?.kill(),
    stop: () => Promise.all([...nodes, redis].map(({ kill }) => kill())),
  };
}

/** @param {string} name of a file here that runs the page's own code */
async function loadPlayers(name) {
  const outdir = path.join(root, "pkg/bench-live");
  const alias = {
    "@noble/curves/ed25519.js": "./tools/bench/native-ed25519.mjs",
    mqtt: "./tools/bench/browser-mqtt.mjs",
  };
  const [file = ""] = await bundleForNode([`tools/bench/${name}.mjs`], outdir, alias);
  return import(pathToFileURL(file).href);
}

/** @param {string} name
 * @param {Relay} relay
 * @param {number} games
 * @returns {Promise<string[]>} the targets that were missed */
async function measure(name, { ports, interrupt }, games) {
  /** @type {typeof import("./live-games.mjs")} */
  const { playGames } = await loadPlayers("live-games");
  const urls = ports.map((port) => `ws://127.0.0.1:${port}/mqtt`);
  let interrupted = Number.POSITIVE_INFINITY;
  const interruptNow = () => {
    interrupted = performance.now();
    return interrupt();
  };
  const { planned, moves, differing } = await playGames(games, urls, interruptNow);
  const delayOf = (/** @type {(typeof moves)[number]} */ { tapped, seen }) => seen - tapped;
  const usual = moves
    .filter(({ tapped, seen }) => seen < interrupted || tapped > interrupted + LONGEST_PAUSE_MS)
    .map(delayOf);
  const [median = 0, p99 = 0] = [0.5, 0.99].map((share) => percentile(usual, share));
  const longest = percentile(moves.map(delayOf), 1) ?? 0;
  const lost = planned - moves.length;
  console.log(
    `${name}: ${games} games, ${planned} moves, ${lost} lost, ${differing} games differ. From tap ` +
      `to the friend's stone: longest ${longest.toFixed(0)} ms, and outside the interruption ` +
      `median ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms.`,
  );
  return [
    lost + differing > 0 && "moves were lost",
    longest >= LONGEST_PAUSE_MS && `a game paused for ${LONGEST_PAUSE_MS} ms or more`,
    p99 >= USUAL_DELAY_MS && `the 99th percentile is not under ${USUAL_DELAY_MS} ms`,
  ].flatMap((fault) => (fault ? `${name}: ${fault}.` : []));
}

/** @param {string} name
 * @param {Relay} relay
 * @returns {Promise<string[]>} the targets that were missed */
async function measureSwiss(name, { ports, interrupt }) {
  /** @type {typeof import("./live-swiss.mjs")} */
  const { playSwiss } = await loadPlayers("live-swiss");
  const urls = ports.map((port) => `ws://127.0.0.1:${port}/mqtt`);
  const swiss = await playSwiss(urls, interrupt);
  const { players, planned, right, records, logBytes, joiningMs } = swiss;
  console.log(
    `${name}: a Swiss of ${players}, who all joined within ${(joiningMs / 1000).toFixed(1)} s. ` +
      `Of ${planned} games ${right} have the right result and ${records} a record. Every device ` +
      `has the same table. The organiser's log is ${logBytes} bytes.`,
  );
  return right === planned && records === planned ? [] : [`${name}: results were lost.`];
}

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { games: { type: "string", default: "2000" }, swiss: { type: "boolean" } },
    allowPositionals: true,
  });
  const games = Number(values.games);
  if (!Number.isInteger(games) || games < 1) throw new ToolError("--games takes a whole number.");
  const faults = [];
  for (const name of positionals.length > 0 ? positionals : ["one", "three"]) {
    const start = { one, three }[name];
    if (!start) throw new ToolError("The relays are one and three.");
    say(`${values.swiss ? "A Swiss" : `${games} games`} through ${name}`);
    const run = values.swiss ? measureSwiss : measure;
    const relay = await start();
    faults.push(...(await run(name, relay, games).finally(relay.stop)));
  }
  if (faults.length > 0) throw new ToolError(faults.join("\n"));
});
