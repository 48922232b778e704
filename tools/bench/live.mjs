// npm run bench:live [-- --games N embedded|mosquitto|nats ...]: many live games at once, on loopback.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { startEmbedded, startMosquitto, startNats } from "../lib/brokers.mjs";
import { bundleForNode } from "../lib/bundle.mjs";
import { main, root, say, ToolError } from "../lib/process.mjs";
import { percentile } from "./rig.mjs";

/** @type {Record<string, () => Promise<import("../lib/brokers.mjs").Relay>>} */
const RELAYS = { embedded: startEmbedded, mosquitto: startMosquitto, nats: startNats };
const EMBEDDED_LIMIT_MS = 100;

/** @returns {Promise<typeof import("./live-games.mjs")>} */
async function loadGames() {
  const outdir = path.join(root, "pkg/bench-live");
  const [file = ""] = await bundleForNode(["tools/bench/live-games.mjs"], outdir);
  return import(pathToFileURL(file).href);
}

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { games: { type: "string", default: "1000" } },
    allowPositionals: true,
  });
  const games = Number(values.games);
  if (!Number.isInteger(games) || games < 1) throw new ToolError("--games takes a whole number.");
  const { playGames } = await loadGames();
  const faults = [];
  for (const name of positionals.length > 0 ? positionals : ["embedded", "nats"]) {
    const start = RELAYS[name];
    if (!start) throw new ToolError(`The relays are ${Object.keys(RELAYS).join(", ")}.`);
    say(`${games} games through ${name}`);
    const { nodes, stop } = await start();
    const isCluster = nodes.length > 1;
    const urls = nodes.map(({ url }) => url);
    const killNode = () => isCluster && nodes[0]?.kill();
    const { planned, delays, differing } = await playGames(games, urls, killNode).finally(stop);
    const lost = planned - delays.length;
    const [median, p99 = 0, longest] = [0.5, 0.99, 1].map((share) => percentile(delays, share));
    console.log(
      `${name}${isCluster ? ", one of three nodes killed" : ""}: ${games} games, ` +
        `${planned} moves, ${lost} lost, ${differing} games differ. From tap to the friend's ` +
        `stone: median ${median?.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms, ` +
        `longest ${longest?.toFixed(0)} ms.`,
    );
    if (lost + differing > 0) faults.push(`${name} lost moves.`);
    if (name === "embedded" && p99 >= EMBEDDED_LIMIT_MS) {
      faults.push(`The embedded relay's 99th percentile is not under ${EMBEDDED_LIMIT_MS} ms.`);
    }
  }
  if (faults.length > 0) throw new ToolError(faults.join("\n"));
});
